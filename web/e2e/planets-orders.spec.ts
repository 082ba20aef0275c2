/** Every kind of order that the OpenAPI document has must come out of a control, and be saved. */
import type { Page } from "@playwright/test";
import { endTurn, expect, openapi, openPanel, stored, test } from "./support";
import { choose, find, findBase, HOME, NEIGHBOUR, playScripted, ship } from "./support/planets";

const SCHEMAS = openapi.components.schemas;
const RACES: number[] = SCHEMAS.PlanetsRace.enum;
const ANY = Symbol("any value");

/** The fields and named choices in a value, such as `PlanetsCargo.fuel` and `PlanetsMission=tow`. */
function kindsIn(value, schema = SCHEMAS.PlanetsOrders, name = "PlanetsOrders"): string[] {
  if (value === undefined || value === null) return [];
  const referred = schema.$ref?.split("/").at(-1);
  if (referred) return kindsIn(value, SCHEMAS[referred], referred);
  const forms = schema.oneOf ?? schema.anyOf ?? schema.allOf;
  if (forms) return forms.flatMap((form) => kindsIn(value, form, name));
  if (schema.items)
    return (value === ANY ? [ANY] : value).flatMap((item) => kindsIn(item, schema.items, name));
  if (schema.enum)
    return schema.enum.filter((it) => value === ANY || value === it).map((it) => `${name}=${it}`);
  return Object.entries(schema.properties ?? {}).flatMap(([field, form]) => {
    const part = value === ANY ? ANY : value[field];
    return part === undefined ? [] : [`${name}.${field}`, ...kindsIn(part, form, name)];
  });
}

const isMission = (kind: string) => kind.startsWith("PlanetsMission=");

/** Gathers the kinds that the server has saved. */
function ledger(page: Page) {
  const given = new Set<string>();
  return {
    async note() {
      for (const kind of kindsIn(await stored(page, "orders"))) given.add(kind);
      await expect(page.getByRole("button", { name: "held back" })).toHaveCount(0);
    },
    missing: () => [...new Set(kindsIn(ANY))].filter((kind) => !given.has(kind)),
  };
}

test("every mission can be chosen by a race that has it @desk", async ({ page }) => {
  const { note, missing } = ledger(page);
  const chosen = new Set<string>();
  const fleet = (hull: string, size: number) => Array.from({ length: size }, () => ship("Ship", hull));
  for (const race of RACES) {
    if (!missing().some(isMission)) break;
    // The first race has enough ships for the missions that are open to all.
    const ships = [
      ...fleet("Dark Wing Class Battleship", race === 1 ? 27 : 3),
      ...fleet("Gemini Class Transport", race === 1 ? 1 : 2),
    ];
    await playScripted(page, ships, { races: [race, 2] });
    const list = page.locator("[data-stop=mission] select").first();
    await expect(page.getByRole("button", { name: /^Factories/ })).toContainText("/");
    for (const [index] of ships.entries()) {
      await page.keyboard.press("s");
      await expect(page.locator(".panel h2")).toHaveText(`Ship #${index + 1}`);
      const labels = await list.locator("option:enabled").allTextContents();
      const label = labels.toReversed().find((it) => !chosen.has(it));
      if (!label) continue;
      // It is the one that stands, so it takes another choice first.
      if (label === "None") await list.selectOption({ label: "Kill" });
      await list.selectOption({ label });
      chosen.add(label);
    }
    await note();
  }
  expect(missing().filter(isMission)).toEqual([]);
});

async function orderShips(page: Page) {
  const panel = await find(page, "Hunter");
  await panel.getByLabel("Torpedoes aboard").fill("5");
  await expect(panel.getByLabel("Buy torpedoes")).toBeEnabled();
  await panel.getByLabel("Buy torpedoes").fill("2");
  await expect(panel.getByLabel("Torpedoes aboard")).toHaveValue("7");
  await panel.getByLabel("Tritanium aboard").fill("3");
  await choose(panel.getByLabel("Mission"), "Add mines to a field");
  await panel.getByLabel("Amount").fill("2");
  await choose(panel.getByLabel("Minefield"), "#1");
  await choose(panel.getByLabel("The mines belong to"), "Lizard");
  await choose(panel.getByLabel("Special codes"), "mkt");
  await choose(panel.getByLabel("Primary enemy"), "Lizard");
  await panel.getByLabel("Name", { exact: true }).fill("Hunter II");

  await find(page, "Carrier");
  await panel.getByLabel("Fighters aboard").fill("1");
  for (const good of ["Clans", "Supplies", "Money", "Duranium", "Molybdenum"]) {
    await panel.getByLabel(`${good} aboard`).fill("4");
  }
  await choose(panel.getByLabel("Move cargo"), "Hunter");
  await panel.getByRole("button", { name: "Fill fuel" }).click();
  await panel.getByRole("button", { name: "Fill tritanium" }).click();
  await expect(panel.getByLabel("Tritanium aboard")).toHaveValue("3");
  await choose(panel.getByLabel("Move cargo"), "Destroy cargo");
  await panel.getByRole("button", { name: "Empty money" }).click();
  await choose(panel.getByLabel("Mission"), "Tow");
  await panel.getByRole("button", { name: "Go to" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Vesta" }).click();

  await find(page, "Gate");
  await panel.getByRole("radio", { name: "0" }).check();
  await panel.getByLabel("Fuel aboard").fill("100");
  await choose(panel.getByLabel("Open a chunnel to"), "Exit");
  await choose(panel.getByLabel("Give to"), "Lizard");
  await choose(panel.getByLabel("Mission"), "Beam up several goods");
  for (const field of await panel.getByRole("group", { name: "Beam up" }).getByRole("spinbutton").all())
    await field.fill("1");

  await find(page, "Exit");
  await choose(panel.getByLabel("Move cargo"), "Jettison");
  await panel.getByLabel("Fuel aboard").fill("100");
  await panel.getByRole("button", { name: "Set up a route" }).click();
  await page.getByRole("button", { name: "Add a stop" }).click();
  await page.getByRole("button", { name: /Terra #/ }).click();
  await page.getByRole("button", { name: "Deliver them" }).click();
  await page.getByRole("button", { name: "Add a stop" }).click();
  await page.getByRole("button", { name: /Vesta #/ }).click();
  await page.getByRole("button", { name: "Collect metals" }).last().click();
  await page.getByRole("button", { name: "Set the route" }).click();
}

async function orderPlanets(page: Page, note: () => Promise<void>) {
  const panel = await find(page, "Vesta");
  await panel.getByLabel("Build a starbase").check();
  await choose(panel.getByLabel("Give to"), "Lizard");
  await panel.getByRole("button", { name: "Appoint a governor" }).click();
  await note();
  await choose(panel.getByLabel("Taxes natives", { exact: true }), "Safe");

  await find(page, "Terra");
  for (const kind of ["factories", "mines", "defense posts"])
    await panel.getByLabel(`Build ${kind}`).fill("1");
  for (const field of ["Sell supplies", "Colonist tax", "Native tax"])
    await panel.getByLabel(field).fill("3");
  await panel.getByLabel("Friendly code").fill("ATT");
}

async function orderBase(page: Page, note: () => Promise<void>) {
  const panel = await findBase(page, "Terra");
  for (const field of ["Hull", "Engine", "Beam", "Torpedo"])
    await choose(panel.getByLabel(field, { exact: true }), "8");
  for (const arm of ["fighters", "defense"]) await panel.getByLabel(`Buy ${arm}`).fill("2");
  for (const shelf of await panel.getByRole("radio").all()) {
    await shelf.check();
    await panel.getByRole("region", { name: "Storage" }).getByRole("spinbutton").first().fill("1");
  }
  for (const action of ["Build it", "Build whenever possible"]) {
    await panel.getByRole("button", { name: "Design a ship" }).click();
    await page.getByRole("radio", { name: "Nocturne" }).check();
    await page.getByRole("button", { name: action }).click();
  }
  await choose(panel.getByLabel("Shipyard"), "Fix Hunter");
  for (const label of (await panel.getByLabel("Mission").locator("option").allTextContents()).toReversed()) {
    await panel.getByLabel("Mission").selectOption({ label });
    await note();
  }
  await choose(panel.getByLabel("Shipyard"), "Recycle Gate");
}

async function orderDiplomacy(page: Page) {
  const panel = await openPanel(page, "Allies");
  await panel.getByRole("region", { name: "Alliances" }).getByText("Lizard").click();
  await panel.getByLabel("Offer an alliance").check();
  for (const level of ["Mines", "Planets", "Ships", "Vision"])
    await choose(panel.getByLabel(level, { exact: true }), "Yes");
  await choose(panel.getByLabel("Ships", { exact: true }), "No");
  await panel.getByRole("button", { name: "Write a letter" }).click();
  await panel.getByRole("checkbox", { name: "Lizard" }).check();
  await panel.getByLabel("Letter", { exact: true }).fill("Peace?");
  await panel.getByLabel("Hide the sender").check();
  await (await openPanel(page, "Notes")).getByLabel("Memo").fill("Trust nobody.");
}

test("every other kind of order has a control @desk", async ({ page }) => {
  const { note, missing } = ledger(page);
  await playScripted(page, [
    ship("Hunter", "Dark Wing Class Battleship", HOME, { Ammunition: 10, Torpedo: 1 }),
    ship("Carrier", "Gemini Class Transport", HOME, { Ammunition: 3, Fuel: 100 }),
    ship("Gate", "Firecloud Class Cruiser"),
    ship("Exit", "Firecloud Class Cruiser", { x: 1200, y: 1200 }, { Ammunition: 10 }),
    ship("Settler", "Large Deep Space Freighter", NEIGHBOUR, { Clans: 100, Megacredits: 5000 }),
  ]);
  // Some orders need a second planet, and a minefield.
  const panel = await find(page, "Settler");
  await choose(panel.getByLabel("Mission"), "Colonize");
  await choose((await find(page, "Exit")).getByLabel("Mission"), "Lay mines");
  await endTurn(page);

  await orderShips(page);
  await orderPlanets(page, note);
  await orderBase(page, note);
  await orderDiplomacy(page);
  await note();
  expect(missing().filter((kind) => !isMission(kind))).toEqual([]);
});
