/** The Planets board: the map, the panels and whole turns. */
import { EventEmitter, once } from "node:events";
import {
  call,
  delay,
  endTurn,
  expect,
  inspect,
  onScreen,
  openPanel,
  playSolo,
  stored,
  tapMap,
  test,
} from "./support";
import { choose, find, findBase, HOME, NEIGHBOUR, playScripted, RIVAL, ship } from "./support/planets";

const FREIGHTER = "Medium Deep Space Freighter";
/** The camera's y grows downward. */
const onMap = ({ x, y }) => ({ x, y: -y });

test("a planet is settled and a ship is built through the map and the panels", async ({ page }) => {
  await playScripted(page, [ship("Mule", FREIGHTER)]);
  const panel = page.locator(".panel");
  await panel.getByLabel("Build factories").fill("10");
  await expect(panel.getByRole("button", { name: /^Factories/ })).toContainText("110");
  await expect(panel.getByRole("button", { name: /^Supplies/ })).toContainText("+110");
  await inspect(page, "planets-planet");

  await tapMap(page, onMap(HOME));
  await panel.getByRole("button", { name: "Design a ship" }).click();
  await page.getByRole("radio", { name: "Nebula" }).check();
  await expect(page.getByRole("row", { name: "Tech levels" })).toContainText("1,500");
  await inspect(page, "planets-designer");
  await page.getByRole("button", { name: "Build it" }).click();
  await inspect(page, "planets-base");

  await panel.getByRole("button", { name: "Mule" }).click();
  await panel.getByLabel("Supplies aboard").fill("50");
  await panel.getByRole("button", { name: "Fill clans" }).click();
  await expect(panel.getByLabel("Clans aboard")).toHaveValue("150");
  await panel.getByRole("button", { name: "Pick" }).click();
  await tapMap(page, onMap(NEIGHBOUR));
  await panel.getByRole("radio", { name: "8" }).check();
  await expect(panel.getByText(/Arrives in turn 2 with \d+ kt of fuel/)).toBeVisible();
  await inspect(page, "planets-ship");
  await endTurn(page);

  await panel.getByRole("button", { name: "Unload all" }).waitFor();
  await panel.getByRole("button", { name: "Empty clans" }).click();
  await endTurn(page);
  const { planets, ships } = await stored(page, "result");
  expect(planets.find(({ x }) => x === NEIGHBOUR.x)).toMatchObject({ owner: 1 });
  expect(planets.find(({ x }) => x === HOME.x)).toMatchObject({ factories: 110 });
  expect(ships.filter(({ owner }) => owner === 1)).toHaveLength(2);

  await openPanel(page, "Reports");
  await panel
    .getByRole("listitem")
    .filter({ hasText: "settled" })
    .getByRole("button", { name: "Vesta" })
    .click();
  await inspect(page, "planets-reports");
  await expect((await openPanel(page, "Selected")).getByRole("heading", { name: "Vesta" })).toBeVisible();
  await panel.getByRole("button", { name: /^Colonists/ }).click();
  await expect(page.getByRole("dialog")).toContainText("+150");
  await page.keyboard.press("Escape");

  await page.getByRole("button", { name: "Earlier turn" }).click();
  await expect(panel).toContainText("Unowned");
  await expect((await find(page, "Mule")).getByRole("button", { name: "Go to" })).toBeDisabled();
});

test("a fight has odds before it, and a replay after it", async ({ page }) => {
  const arms = { Beam: 10, Torpedo: 10, Ammunition: 60 };
  await playScripted(
    page,
    ["Sword", "Shield"].map((name) => ship(name, "Nova Class Super-dreadnought", RIVAL, arms)),
    // Its duels have a hundred cases, where PHost's have 65,536.
    { dialect: "thost" },
  );
  const panel = await find(page, "Sword");
  await choose(panel.getByLabel("Mission"), "Kill");

  await panel.getByRole("button", { name: "Odds of a fight" }).click();
  const [ours, theirs] = ["Your side", "Their side"].map((name) => page.getByRole("region", { name }));
  await theirs.getByRole("button", { name: "Make one up" }).click();
  await choose(theirs.getByLabel("Hull"), "Outrider");
  await ours.getByRole("button", { name: "Add 1 ship there" }).click();
  await page.getByRole("button", { name: "Work out the odds" }).click();
  await expect(page.getByRole("dialog")).toContainText(/You win 100%.*From 1,000 fights/);
  await ours.getByRole("button", { name: "Leave out Shield" }).click();
  await page.getByRole("button", { name: "Work out the odds" }).click();
  await expect(page.getByRole("dialog")).toContainText(/You win 100%.*Exact/);
  await inspect(page, "planets-odds");
  await page.keyboard.press("Escape");
  await endTurn(page);

  await (await openPanel(page, "Combat")).getByRole("button", { name: "Watch" }).last().click();
  await expect(page.getByLabel("Time")).not.toHaveValue("0");
  await page.getByLabel("Time").press("End");
  await expect(page.getByRole("dialog").getByRole("region", { name: "Ophir" })).toContainText("Beaten");
  await inspect(page, "planets-replay");
});

test("ticked rows of a table take an order together, which is undone as one", async ({ page }) => {
  await playScripted(
    page,
    ["Ox", "Mule", "Yak"].map((name) => ship(name, FREIGHTER)),
  );
  const panel = await openPanel(page, "Tables");
  await panel.getByRole("button", { name: "Name" }).click();
  await expect(panel.getByRole("row").nth(1)).toContainText("Mule");
  await panel.getByLabel("Select all").check();
  await panel.getByLabel("Select Yak").uncheck();
  await panel.getByRole("combobox", { name: "Warp" }).selectOption("5");
  await panel.getByRole("combobox", { name: "Mission" }).selectOption("Sensor sweep");
  await inspect(page, "planets-tables");
  expect((await stored(page, "orders")).ships).toEqual(
    [1, 2].map((id) => ({ id, warp: 5, mission: "sensor_sweep" })),
  );
  await page.getByRole("button", { name: "Undo" }).click();
  expect((await stored(page, "orders")).ships).toEqual([1, 2].map((id) => ({ id, warp: 5 })));
});

test("ships are loaded and sent off by keys, and a course is dragged across the map's edge @desk", async ({
  page,
}) => {
  const edge = { x: 1010, y: 1400 };
  await playScripted(page, [ship("Ox", FREIGHTER), ship("Mule", FREIGHTER), ship("Yak", FREIGHTER, edge)], {
    wraparound: true,
  });
  const { keyboard, mouse } = page;
  await expect(page.getByRole("button", { name: /^Factories/ })).toContainText("/");
  await keyboard.type("sl");
  await expect(page.getByLabel("Fuel aboard")).toBeFocused();
  await keyboard.press("Tab");
  await keyboard.press("Tab");
  await keyboard.type("120\ngves\n7sLg1300 1300\n6s");
  expect((await stored(page, "orders")).ships).toEqual([
    { id: 1, load: { clans: 120 }, waypoints: [NEIGHBOUR], warp: 7 },
    { id: 2, load: { clans: 120 }, waypoints: [{ x: 1300, y: 1300 }], warp: 6 },
  ]);

  const [from, to] = [await onScreen(page, onMap(edge)), await onScreen(page, onMap({ x: 950, y: 1400 }))];
  await mouse.move(from.x, from.y);
  await mouse.down();
  await mouse.move(to.x, to.y, { steps: 3 });
  await mouse.up();
  const { space } = await call(page, "GET", `/v1${new URL(page.url()).pathname.replace("play", "setup")}`);
  const [waypoint] = (await stored(page, "orders")).ships[2].waypoints;
  expect(Math.hypot(waypoint.x - (space.map.upper.x - 50), waypoint.y - 1400)).toBeLessThan(2);
  await expect(page.getByText(/Arrives in turn 3/)).toBeVisible();
});

test("a planet without money sells just the supplies that a purchase takes @desk", async ({ page }) => {
  await playScripted(
    page,
    ["Ox", "Mule"].map((name) => ship(name, FREIGHTER)),
  );
  for (const name of ["Ox", "Mule"])
    await (await find(page, name)).getByRole("button", { name: "Fill money" }).click();
  const panel = await find(page, "Terra");
  await panel.getByLabel("Build factories").fill("10");
  await panel.getByLabel("Build mines").fill("5");
  await panel.getByLabel("Build factories").fill("2");
  expect((await stored(page, "orders")).planets).toMatchObject([
    { build: { factories: 2, mines: 5 }, sell_supplies: 2 * 3 + 5 * 4 },
  ]);
});

test("a starbase takes what is typed while the forecast is on its way @desk", async ({ page }) => {
  await playScripted(page, []);
  const panel = await findBase(page, "Terra");
  const network = new EventEmitter();
  const isBack = once(network, "back");
  await page.route("**/forecast", async (route) => {
    await isBack;
    await route.continue();
  });
  await choose(panel.getByLabel("Engine", { exact: true }), "10");
  await panel.getByRole("radio", { name: "Engines" }).check();
  await panel.getByLabel("Buy Transwarp Drive").fill("2");
  await panel.getByLabel("Buy fighters").fill("500");
  network.emit("back");
  const { starbase } = (await stored(page, "result")).planets.find((planet) => planet.starbase);
  expect((await stored(page, "orders")).planets[0].starbase).toEqual({
    tech: { engine: 10 },
    buy: { engines: { 9: 2 } },
    buy_fighters: 60 - starbase.fighters,
  });
});

test("a board opens with the limits of its controls, however slow the forecast is @desk", async ({
  page,
}) => {
  await delay(page, "**/forecast");
  await playScripted(page, []);
  await page.getByLabel("Build factories").fill("3");
  expect((await stored(page, "orders")).planets).toMatchObject([{ build: { factories: 3 } }]);
});

test("a faulty order is held back and discarded, and its ship keeps the others @desk", async ({ page }) => {
  await playScripted(page, [ship("Mule", FREIGHTER)]);
  const panel = await find(page, "Mule");
  await panel.getByRole("radio", { name: "4" }).check();
  await panel.getByLabel("Friendly code").fill("ééé");
  await page.getByRole("button", { name: "1 held back" }).click();
  await expect(panel).toContainText("Mule #1, friendly code");
  await inspect(page, "planets-todo");
  await panel.getByRole("button", { name: "Discard" }).click();
  await expect(page.getByRole("button", { name: "held back" })).toHaveCount(0);
  expect((await stored(page, "orders")).ships).toEqual([{ id: 1, warp: 4 }]);
});

test("notes and markers join a memo that another client wrote, and letters stay text", async ({ page }) => {
  const id = await playScripted(page, []);
  const [memo, text] = ["Plan:\r\n  expand\n", "<img src=x onerror=alert(1)>"];
  await call(page, "PUT", `/v1/games/${id}/turns/1/seats/1/orders`, {
    orders: { memo, messages: [{ text }] },
  });
  await page.reload();
  const panel = await openPanel(page, "Notes");
  await panel.getByRole("button", { name: "Put a marker" }).click();
  await tapMap(page, onMap(NEIGHBOUR));
  await panel.getByLabel("Note on Vesta", { exact: true }).fill("Meet here");
  await inspect(page, "planets-notes");
  await (await find(page, "Terra")).getByLabel("Note").fill("Capital");
  await endTurn(page);
  const view = await stored(page, "result");
  expect(view.memo).toBe(`${memo}\n@place 1450, 1430: Meet here\n@planet ${view.planets[0].id}: Capital`);
  await expect((await openPanel(page, "Allies")).getByRole("article")).toContainText(text);
  await inspect(page, "planets-allies");
});

test("the hints lead a newcomer to a freighter, and layers can be switched off @phone", async ({ page }) => {
  await playSolo(page, { ruleset: "planets", seats: 2, settings: { planets: 20, seed: 3 } });
  await (await openPanel(page, "Help")).getByRole("button", { name: "Show the hints" }).click();
  await page.getByRole("button", { name: "Next hint" }).click();
  await expect(page.locator(".panel")).toContainText("Freighter");
  await inspect(page, "planets-hints");
  await page.getByRole("button", { name: "Skip hints" }).click();

  const picture = () =>
    page.locator(".map canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const before = await picture();
  await page.getByRole("button", { name: "Layers" }).click();
  await page.getByLabel("Territory").uncheck();
  await inspect(page, "planets-layers");
  expect(await picture()).not.toBe(before);
  await page.getByLabel("Territory").check();
  expect(await picture()).toBe(before);
});

test("a long table shows its later rows as they are scrolled to, and all of them take an order", async ({
  page,
}) => {
  await playScripted(page, Array(100).fill(ship("Mule", "Medium Deep Space Freighter")));
  const panel = await openPanel(page, "Tables");
  const rows = panel.locator("tbody tr");
  await expect(rows).toHaveCount(40);
  await panel.getByLabel("Select all").check();
  await panel.getByLabel("Warp", { exact: true }).selectOption("3");

  await panel.getByRole("button", { name: "Show more (60 left)" }).evaluate((it) => it.scrollIntoView());

  await expect(rows).toHaveCount(80);
  expect((await stored(page, "orders")).ships.filter(({ warp }) => warp === 3)).toHaveLength(100);
});
