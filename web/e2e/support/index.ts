/** What keeps the browser tests short. Every test fails on an error in any of its pages' consoles. */
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import AxeBuilder from "@axe-core/playwright";
import { type BrowserContext, test as base, expect, type Locator, type Page } from "@playwright/test";
import { PASSWORD } from "./server";

export { expect, PASSWORD };

export const openapi = JSON.parse(
  readFileSync(new URL("../../../openapi/orrery.json", import.meta.url), "utf8"),
);

interface Fixtures {
  /** Add a pattern for each error that the test provokes, such as a refused request. */
  expectedErrors: RegExp[];
  /** Opens a page in another browser, which shares nothing with the first. */
  otherDevice: () => Promise<Page>;
  watch: (context: BrowserContext) => void;
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  baseURL: ({}, use) => use(process.env.ORRERY_URL),
  // biome-ignore lint/correctness/noEmptyPattern: as above
  expectedErrors: ({}, use) => use([]),
  watch: async ({ expectedErrors }, use) => {
    const errors: string[] = [];
    await use((context) => {
      context.on("weberror", (failure) => errors.push(failure.error().stack ?? `${failure.error()}`));
      context.on("console", (message) => {
        if (message.type() === "error") errors.push(`${message.text()} ${message.location().url}`);
      });
    });
    expect(errors.filter((error) => !expectedErrors.some((pattern) => pattern.test(error)))).toEqual([]);
  },
  context: async ({ context, watch }, use) => {
    watch(context);
    await use(context);
  },
  otherDevice: async ({ browser, watch }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async () => {
      const context = await browser.newContext();
      watch(context);
      contexts.push(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

/** Calls the API as the page's user: to set a scene, or to see what the server has. */
export async function call(page: Page, method: string, path: string, data?: object) {
  const answer = await page.request.fetch(path, { method, data, headers: { "X-Orrery-Session": "1" } });
  const text = await answer.text();
  expect(answer.ok(), `${method} ${path}: ${text}`).toBe(true);
  return text ? JSON.parse(text) : undefined;
}

/** Holds each such request back for a second, as a poor connection would. */
export async function delay(page: Page, url: string) {
  await page.route(url, async (route) => {
    await setTimeout(1000);
    await route.continue();
  });
}

export const newName = () => `player-${randomUUID().slice(0, 8)}`;

export async function logIn(page: Page, username: string) {
  await call(page, "POST", "/v1/sessions", { username, password: PASSWORD });
}

export async function signUp(page: Page, username = newName()) {
  await call(page, "POST", "/v1/users", { username, password: PASSWORD });
  await logIn(page, username);
  return username;
}

/** Opens a game's board without its hints. */
export async function openBoard(page: Page, id: string) {
  await page.addInitScript(() => localStorage.setItem("preference:hints-seen", '["planets","empire"]'));
  await page.goto(`/games/${id}/play`);
  await expect(page.getByTestId("turn")).toBeVisible();
}

/** Signs up and opens a new game against bots. Gives the game's id. */
export async function playSolo(
  page: Page,
  game: { ruleset: string; seats: number; [field: string]: unknown },
) {
  await signUp(page);
  const { id } = await call(page, "POST", "/v1/solo-games", { seat: 1, ...game });
  await openBoard(page, id);
  return id as string;
}

/**
 * Lets bots play a game up to a turn, and gives the id of the user's practice copy of it, in seat 1.
 * `opening` makes that seat's first orders from its view.
 */
export async function copyOfBotGame(page: Page, game: object, turns: number, opening?: (view) => object) {
  const { id } = await call(page, "POST", "/v1/games", {
    name: "Bots",
    schedule: { kind: "manual" },
    ...game,
  });
  const path = `/v1/games/${id}`;
  if (opening) await call(page, "POST", `${path}/seats`, { seat: 1 });
  await call(page, "POST", `${path}/start`, {});
  if (opening) {
    const orders = opening(await call(page, "GET", `${path}/turns/1/seats/1/result`));
    await call(page, "PUT", `${path}/turns/1/seats/1/orders`, { orders });
    await call(page, "DELETE", `${path}/seats/1`);
  }
  for (let turn = 1; turn < turns; turn++) {
    await call(page, "POST", `${path}/run`, { turn });
    await expect.poll(async () => (await call(page, "GET", path)).turn, { intervals: [50] }).toBe(turn + 1);
  }
  await call(page, "POST", `${path}/finish`, {});
  return (await call(page, "POST", `${path}/copies`, { turn: turns, seat: 1 })).id as string;
}

/** What the server has of the turn on the board: `result` or `orders`. Waits until the draft is saved. */
export async function stored(page: Page, document: "result" | "orders") {
  await expect(page.getByTestId("save-status")).toHaveText("Saved");
  const game = await call(page, "GET", `/v1${new URL(page.url()).pathname.replace("/play", "")}`);
  const answer = await call(
    page,
    "GET",
    `/v1/games/${game.id}/turns/${game.turn}/seats/${game.you.seat}/${document}`,
  );
  return document === "orders" ? answer.orders : answer;
}

/** Ends the turn of a game against bots, and waits for the next. */
export async function endTurn(page: Page) {
  const turn = Number((await page.getByTestId("turn").innerText()).replace("Turn ", ""));
  await page.getByRole("button", { name: "End turn" }).click();
  await expect(page.getByTestId("turn")).toHaveText(`Turn ${turn + 1}`);
}

export async function openPanel(page: Page, name: string): Promise<Locator> {
  const tab = page.getByRole("navigation", { name: "Panels" }).getByRole("button", { name });
  if ((await tab.getAttribute("aria-pressed")) !== "true") await tab.click();
  return page.locator(".panel");
}

/** Where on the page a place of the map is, in the camera's units. */
export async function onScreen(page: Page, place: { x: number; y: number }) {
  const canvas = page.locator(".map canvas");
  const [x, y, scale] = (await canvas.getAttribute("data-camera")).split(" ").map(Number);
  const box = await canvas.boundingBox();
  return {
    x: box.x + box.width / 2 + (place.x - x) * scale,
    y: box.y + box.height / 2 + (place.y - y) * scale,
  };
}

/** With a finger on a phone, and the mouse on a desk. */
export async function tapMap(page: Page, place: { x: number; y: number }) {
  const { x, y } = await onScreen(page, place);
  await (test.info().project.use.hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
}

/** Fails on a serious finding of axe, or if the page is wider than the screen. With `SHOTS=folder`, saves a picture. */
export async function inspect(page: Page, screen: string) {
  await expect(page.getByRole("progressbar", { name: "Loading" })).toHaveCount(0);
  if (process.env.SHOTS) {
    await page.screenshot({
      path: `${process.env.SHOTS}/${screen}-${test.info().project.name}.png`,
      fullPage: true,
    });
  }
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ["violations"] })
    .setLegacyMode()
    .analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(
    serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
  ).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
}
