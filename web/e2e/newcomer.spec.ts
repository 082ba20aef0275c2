/** From the front page to a board. */
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { call, expect, inspect, newName, signUp, test } from "./support";
import { card, enter, field, follow, gameId, press, readGame } from "./support/pages";

const MOST_BYTES = 250_000;

for (const ruleset of ["Planets", "Empire"]) {
  test(`a newcomer signs up and is on a board of ${ruleset} in two clicks`, async ({ page }) => {
    await page.goto("/");
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
    if (ruleset === "Planets") await inspect(page, "front");
    await press(page, `Play ${ruleset} against bots`);
    if (ruleset === "Empire") await inspect(page, "quick-sign-up");
    await enter(page, newName(), "Sign up and play");

    await expect(page.getByTestId("turn")).toHaveText("Turn 1");
    expect(await readGame(page, gameId(page))).toMatchObject({ ruleset: ruleset.toLowerCase(), solo: true });
  });
}

test("a Planets game has the map of its preview, and the schedule and options chosen", async ({ page }) => {
  await page.goto("/");
  await follow(page, "Sign up");
  await enter(page, newName(), "Sign up");
  await expect(page.getByText("You have no game going")).toBeVisible();
  await follow(page, "New game");
  await field(page, "Name").fill("Winter war");
  await field(page, "Seats").fill("2");
  await field(page, "Your race").selectOption("Lizard");
  await page.getByRole("radio", { name: "Classic" }).check();
  await page.getByText("Schedule:").click();
  await field(page, "Time zone").selectOption("Europe/Berlin");
  await press(page, "Add a day off");
  await field(page, "No deadline on").fill("2099-12-24");
  await page.getByText("Who may join").click();
  await field(page, "Who can see it").selectOption("Anyone with the link");
  await page.getByText("Host options").click();
  await field(page, "Find a setting").fill("RaceMiningRate");
  await field(page, "RaceMiningRate").fill("70, 150");
  await field(page, "Shape").selectOption("Spiral");
  await field(page, "Number of planets").fill("60");
  await expect(page.getByText(/^60 planets on/)).toBeVisible();
  await inspect(page, "new-planets");
  const dots = await page.getByRole("img", { name: "The map" }).locator("path").getAttribute("d");
  await press(page, "Create the game");

  await expect(card(page, "Seats")).toContainText("Lizard");
  const game = await call(page, "POST", `/v1/games/${gameId(page)}/start`, {});
  expect(game.schedule).toMatchObject({ time_zone: "Europe/Berlin", skip: ["2099-12-24"] });
  expect(game.options).toMatchObject({ visibility: "unlisted", extensions: 3 });
  const { planets, options } = await call(page, "GET", `/v1/games/${game.id}/setup`);
  expect(options.RaceMiningRate[0]).toBe(150);
  const eastward = (xs: number[]) => xs.map((x) => x - xs[0]);
  expect(eastward(dots.match(/(?<=M)\d+/g).map(Number))).toEqual(eastward(planets.map(({ x }) => x)));
});

test("a setting that is refused is marked, and an Empire game starts once it is mended", async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/422/);
  await signUp(page);
  await page.goto("/new?against=bots");
  await page.getByRole("radio", { name: "Empire" }).check();
  await field(page, "Seats").fill("2");
  await field(page, "Last turn").fill("5000");
  await press(page, "Create the game");
  await expect(field(page, "Last turn")).toHaveAccessibleDescription(/not 5000/);
  await expect(field(page, "Last turn")).toBeFocused();
  await inspect(page, "new-empire");

  await field(page, "Last turn").fill("20");
  await press(page, "Create the game");
  await expect(page.getByTestId("turn")).toHaveText("Turn 1");
  expect((await readGame(page, gameId(page))).settings.turn_limit).toBe(20);
});

test("a script gives the same map however it was saved @desk", async ({ page }) => {
  await signUp(page);
  await page.goto("/new");
  await page.getByText("From files").click();
  const script = (planets: number) => `Begin Start\r\nPlanets = ${planets}\r\nEnd\r\n`;
  const files = { 41: Buffer.from(`\ufeff${script(41)}`), 42: Buffer.from(`\ufeff${script(42)}`, "utf16le") };
  for (const [planets, buffer] of Object.entries(files)) {
    await field(page, "Universe script").setInputFiles({ name: "map.vps", mimeType: "text/plain", buffer });
    await expect(page.getByText(`${planets} planets on`)).toBeVisible();
    await press(page, "Remove map.vps");
  }
  await field(page, "Universe file").setInputFiles({
    name: "map.json",
    mimeType: "text/plain",
    buffer: files[41],
  });
  await expect(field(page, "Universe file")).toHaveAccessibleDescription(/cannot be used/);
});

/** The bytes of the client's own files, each as gzip, that a first visit fetches until `shown` is there. */
async function firstLoad(page: Page, address: string, shown: string) {
  const bodies: Promise<Buffer>[] = [];
  page.on("response", (response) => response.url().includes("/v1/") || bodies.push(response.body()));
  await page.goto(address);
  await expect(page.locator(shown).first()).toBeVisible();
  await page.evaluate(() => document.fonts.ready);
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  console.log(`${bytes} bytes in ${bodies.length} files`);
  expect(bodies.length).toBeGreaterThan(3);
  return bytes;
}

test("the first load of the front page is under 250 KB @desk", async ({ page }) => {
  expect(await firstLoad(page, "/", "h1")).toBeLessThan(MOST_BYTES);
});

for (const ruleset of ["planets", "empire"]) {
  test(`the first load of the board of ${ruleset} is under 250 KB @desk`, async ({ page }) => {
    await signUp(page);
    const { id } = await call(page, "POST", "/v1/solo-games", { ruleset, seats: 2 });
    expect(await firstLoad(page, `/games/${id}/play`, ".map canvas")).toBeLessThan(MOST_BYTES);
  });
}
