/** The Empire board: settling, building and fighting. */
import { call, endTurn, expect, inspect, openPanel, playSolo, signUp, stored, test } from "./support";
import { isBeside, playEmpireMidGame, press, SMALL_WORLD, sectorOnScreen, tapSector } from "./support/empire";

const GAME = { ruleset: "empire", ...SMALL_WORLD };
const CAPITALS = [
  [0, 0],
  [2, 0],
];
const border = (view): number[][] =>
  view.sightings
    .filter(({ at, type }) => type !== "sea" && CAPITALS.some((capital) => isBeside(at, capital)))
    .map(({ at }) => at);

test("the hints lead a newcomer out of sanctuary, and an earlier turn takes no orders", async ({ page }) => {
  await signUp(page);
  const { id } = await call(page, "POST", "/v1/solo-games", { seat: 1, ...GAME });
  await page.goto(`/games/${id}/play`);
  const panel = page.locator(".panel");
  const [land] = border(await stored(page, "result"));

  await press(page, "Next hint");
  await tapSector(page, land);
  await expect(page.getByRole("button", { name: /639 BTUs/ })).toBeAttached();
  await inspect(page, "empire-explore");
  await press(page, "Next hint");
  await press(panel, "Designate");
  await inspect(page, "empire-designate");
  await press(page, /^Agribusiness/);
  await press(page, "Next hint");
  await panel.getByLabel("Feed everyone").check();
  await press(panel, "Staff sectors");
  await inspect(page, "empire-goals");
  await press(page, "Next hint");
  await press(page, "Done");
  await tapSector(page, land);
  await expect(panel.getByRole("button", { name: /^Civilians/ })).toContainText(/300.*\+90/);
  await endTurn(page);

  const { sectors } = await stored(page, "result");
  expect(sectors.filter(({ type }) => type === "capital")).toHaveLength(2);
  expect(sectors).toContainEqual(
    expect.objectContaining({
      at: land,
      planned_type: "agribusiness",
      items: expect.objectContaining({ civ: 390 }),
    }),
  );
  await press(panel, /^Civilians/);
  await expect(page.getByRole("dialog")).toContainText("90 born to 300 people");
  await press(page, "Close");

  await press(page, "Earlier turn");
  await expect(panel.getByRole("heading", { name: `Wilderness ${land}` })).toBeVisible();
  await expect(page.getByRole("button", { name: /^Explore( with)?$/ })).toHaveCount(0);
  await openPanel(page, "Orders");
  await press(panel, /^Explore/);
  await expect(panel.getByLabel("Amount")).toBeDisabled();
});

test("an area is dragged or picked by its corners, and narrowed by a condition", async ({
  page,
  hasTouch,
}) => {
  await playSolo(page, GAME);
  const panel = page.locator(".panel");
  await press(page, "Area");
  const [from, to] = [await sectorOnScreen(page, [-1, -1]), await sectorOnScreen(page, [1, 1])];
  if (hasTouch) {
    const screen = await page.context().newCDPSession(page);
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  } else {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y);
    await page.mouse.up();
  }
  await expect(panel.getByRole("heading", { name: "1 sector" })).toBeVisible();

  await press(page, "Area");
  await tapSector(page, [3, 1]);
  await tapSector(page, [-1, -1]);
  await expect(panel.getByRole("heading", { name: "2 sectors" })).toBeVisible();
  await press(panel, "Add a condition");
  await panel.getByLabel("Field").selectOption("Food");
  await panel.getByLabel("Value").fill("551");
  await expect(panel.getByRole("heading", { name: "0 sectors" })).toBeVisible();
  await panel.getByLabel("Comparison").selectOption("<");
  await press(panel, "Set threshold");
  await expect(panel.getByRole("list", { name: "Given" })).toContainText("2 sectors");
  await inspect(page, "empire-area");
  const sectors = { area: [-1, -1, 3, 1], where: [{ field: "food", op: "<", value: 551 }] };
  expect(await stored(page, "orders")).toEqual({
    orders: [{ op: "threshold", sectors, item: "food", amount: 50 }],
  });
});

test("a turn is played by keyboard alone, and like orders share one BTU @desk", async ({ page }) => {
  await playSolo(page, GAME);
  const type = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const prompt = page.getByRole("region", { name: "Picking on the map" });
  await type("v");
  await expect(page.getByRole("application")).toBeFocused();
  await type("ArrowRight", "ArrowRight", "Enter");
  await expect(page.getByLabel("Amount")).toBeFocused();
  await type("4", "2", "Escape", "d");
  await expect(page.getByRole("dialog")).toBeVisible();
  await type("b", "/");
  await expect(page.getByLabel("Sector or ship")).toBeFocused();
  await type("2", ",", "0", "Enter");
  await expect(page.getByRole("heading", { name: "Capital 2,0" })).toBeVisible();
  await type("d");
  await expect(page.getByRole("dialog", { name: "Designate 2,0" })).toBeVisible();
  await type("b", "a");
  await expect(page.getByRole("application")).toBeFocused();
  await type("Enter");
  await expect(prompt).toContainText("opposite corner");
  await type("ArrowLeft", "ArrowLeft", "Enter");
  await expect(page.getByRole("heading", { name: "2 sectors" })).toBeVisible();
  expect((await stored(page, "orders")).orders).toEqual([
    { op: "move", item: "civ", from: [0, 0], to: [2, 0], amount: 42 },
    { op: "designate", sectors: CAPITALS, type: "bank" },
  ]);
});

test("orders show their outcome, are reordered, and are discarded when held back @desk", async ({ page }) => {
  await playSolo(page, GAME);
  const panel = page.locator(".panel");
  for (const amount of ["50", "30"]) {
    await press(panel, "Move military");
    await tapSector(page, [2, 0]);
    await panel.getByLabel("Amount").fill(amount);
  }
  await openPanel(page, "Orders");
  const lines = panel.getByRole("list", { name: "Orders" }).getByRole("listitem");
  await expect(lines).toContainText([/Move 50.*In full.*1 BTU/, /Move 30.*Only 5: too few people/]);
  await press(panel, "To: pick on the map");
  await press(lines.last(), "Remove the order");
  await tapSector(page, [0, 0]);
  await expect(lines).toHaveText([/Move 50 military from 0,0 to 2,0/]);
  await press(page, "Undo");
  await press(panel, /^Move 30/);
  await press(panel, "Earlier");
  await expect(lines).toContainText([/Move 30.*In full/, /Move 50.*Only 25/]);
  await inspect(page, "empire-orders");

  await panel.getByLabel("To", { exact: true }).fill("1,0");
  await expect(lines).toContainText([/Held back.*x \+ y must be even/, /Move 50.*In full/]);
  await openPanel(page, "To do");
  await inspect(page, "empire-todo");
  await press(panel, "Discard");
  expect((await stored(page, "orders")).orders).toMatchObject([{ amount: 50 }]);

  const [land] = border(await stored(page, "result"));
  const { x, y } = await sectorOnScreen(page, land);
  await page.mouse.click(x, y, { button: "right" });
  expect((await stored(page, "orders")).orders).toMatchObject([
    { op: "move" },
    { op: "explore", from: [0, 0] },
  ]);
});

test("a grown nation sails a ship, edits its census and reads its reports", async ({ page }) => {
  const isManned = ({ mobility, items }) => mobility > 0 && (items.civ || items.mil);
  const { view } = await playEmpireMidGame(page, {
    ...SMALL_WORLD,
    isRipe: ({ ships }) => ships.some(isManned),
  });
  const ship = view.ships.find(isManned);
  const panel = page.locator(".panel");

  await press(page, "Legend");
  await page.getByLabel("Layer").selectOption("Distribution");
  await expect(page.getByRole("region", { name: "Legend" })).toContainText("To the center");
  await inspect(page, "empire-flows");
  await press(page, "Legend");
  await page.getByLabel("Layer").selectOption("Designation");

  await openPanel(page, "Census");
  const ticked = view.sectors.slice(0, 2).map(({ at }) => at);
  for (const at of ticked) await panel.getByLabel(`Select ${at}`, { exact: true }).check();
  const thresholds = panel.getByRole("form", { name: "Thresholds" });
  await thresholds.getByLabel("Item").selectOption("Petrol");
  await press(thresholds, "Set threshold");
  await inspect(page, "empire-census");
  await panel.getByRole("radio", { name: "Ships" }).check();
  await press(panel, new RegExp(`^[A-Z].* ${ship.ship}$`));
  await press(panel, "Sail");
  const sea = view.sightings.find(({ at, type }) => type === "sea" && isBeside(at, ship.at)).at;
  await tapSector(page, sea);
  await expect(panel.getByText(`reaches ${sea} this turn`)).toBeVisible();
  await inspect(page, "empire-ship");
  await openPanel(page, "Budget");
  await expect(panel.getByRole("row", { name: "Civilians' taxes" })).toContainText(
    `+${view.nation.budget.civ_tax.toLocaleString("en")}`,
  );
  await inspect(page, "empire-budget");
  await endTurn(page);

  const { results } = await stored(page, "result");
  expect(results[1]).toMatchObject({ order: { op: "navigate", ship: ship.ship }, status: "done", amount: 1 });
  expect(results[0].order).toEqual({ op: "threshold", sectors: ticked, item: "petrol", amount: 50 });
  await openPanel(page, "Reports");
  await panel.getByLabel("done in full").check();
  await press(panel, /^Keep 50 petrol/);
  await inspect(page, "empire-reports");
  await openPanel(page, "Selection");
  await expect(panel.getByLabel("Sectors", { exact: true })).toHaveValue(ticked.join("  "));
});
