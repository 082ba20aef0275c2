/** The Empire board against the orders that the OpenAPI document has. */
import { expect, inspect, openapi, openPanel, stored, test } from "./support";
import { playEmpireMidGame, press, SMALL_WORLD } from "./support/empire";

const { schemas } = openapi.components;
const fieldsOf = (name: string, schema) => Object.keys(schema.properties).map((field) => `${name}.${field}`);

/** Every field of the document, of each kind of order, of the goals and of a selection. */
const DESCRIBED = [
  ...schemas.EmpireOrder.oneOf.flatMap((kind) => fieldsOf(kind.properties.op.enum[0], kind)),
  ...["Orders", "Goals", "Staffing", "Selection"].flatMap((name) => fieldsOf(name, schemas[`Empire${name}`])),
];

function givenIn(document) {
  const given = (name: string, object) => Object.keys(object).map((field) => `${name}.${field}`);
  const { orders, goals } = document;
  return [
    ...given("Orders", document),
    ...orders.flatMap((order) => given(order.op, order)),
    ...given("Goals", goals),
    ...goals.staff.flatMap((entry) => [...given("Staffing", entry), ...given("Selection", entry.sectors)]),
  ];
}

test("every kind of order, and every field of one, has a control @desk", async ({ page }) => {
  await playEmpireMidGame(page, {
    ...SMALL_WORLD,
    isRipe: ({ ships, foreign_ships }) => ships.length > 0 && foreign_ships.length > 0,
  });
  const panel = await openPanel(page, "Orders");
  const form = panel.getByRole("group", { name: "The order's fields" });
  const kinds = panel.getByRole("group", { name: "Kinds of order" }).getByRole("button");
  await press(panel, "Add an order");
  const names = await kinds.allInnerTexts();
  await press(panel, "Add an order");
  for (const name of [...names, "Fire"]) {
    await press(panel, "Add an order");
    await kinds.getByText(name, { exact: true }).click();
    await expect(kinds).toHaveCount(0);
    for (const box of await form.getByRole("checkbox").all()) await box.check();
    for (const text of await form.getByLabel("Text").all()) await text.fill("<b>Peace?</b>");
  }
  await form.getByLabel("Guns of").selectOption({ index: 1 });
  await form.getByLabel("Target").selectOption({ index: 1 });

  await openPanel(page, "Goals");
  await panel.getByLabel("Feed everyone").click();
  await press(panel, "Staff sectors");
  await panel.getByLabel(/^Area/).first().fill("-4,-2 4,2");
  await openPanel(page, "Notes");
  await panel.getByLabel("Private notes").fill("Watch the north coast.");
  await openPanel(page, "Nations");
  await panel.getByLabel("Stance toward nation 2").selectOption("Allied");
  await inspect(page, "empire-nations");

  const given = new Set(givenIn(await stored(page, "orders")));
  expect(DESCRIBED.filter((field) => !given.has(field))).toEqual([]);
});
