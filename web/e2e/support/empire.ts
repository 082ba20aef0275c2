/** Scenes and gestures for Empire. Worlds are random, so tests find their places in the view. */
import type { Locator, Page } from "@playwright/test";
import { call, expect, onScreen, openBoard, signUp, tapMap } from ".";

const LAST_TURN = 60;
const WORLDS = 4;

const pointOf = ([x, y]: number[]) => ({ x, y: y * Math.sqrt(3) });
export const isBeside = (a: number[], b: number[]) =>
  Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) === 2 && a[0] !== b[0];

/**
 * Signs up and opens a game in which a bot has played the seat until `isRipe(view)`: by default, until it has
 * an industry and a fleet. Gives the game's id and that view.
 */
export async function playEmpireMidGame(
  page: Page,
  { seats = 4, settings = {}, isRipe = (view) => view.turn >= 30 && view.ships.length > 0 } = {},
) {
  await signUp(page);
  for (let world = 0; world < WORLDS; world++) {
    const scene = await letBotPlay(page, seats, settings, isRipe);
    if (!scene) continue;
    await openBoard(page, scene.id);
    return scene;
  }
  throw new Error(`the bot never got that far, in ${WORLDS} worlds`);
}

/** Gives nothing if the bot has no luck in this world. */
async function letBotPlay(page: Page, seats: number, settings: object, isRipe: (view) => boolean) {
  const { id } = await call(page, "POST", "/v1/games", {
    name: "The Narrow Seas",
    ruleset: "empire",
    seats,
    settings: { turn_limit: 2 * LAST_TURN, ...settings },
    schedule: { kind: "manual", run_when_ready: true, take_back_seconds: 0 },
    options: { visibility: "unlisted", rated: false },
  });
  const game = `/v1/games/${id}`;
  await call(page, "POST", `${game}/seats`, { seat: 1 });
  await call(page, "POST", `${game}/start`, {});
  for (let turn = 1; ; ) {
    const view = await call(page, "GET", `${game}/turns/${turn}/seats/1/result`);
    if (isRipe(view)) return { id: id as string, view };
    if (turn >= LAST_TURN) return;
    // A bot plays a seat that its player has left.
    await call(page, "DELETE", `${game}/seats/1`);
    for (const until = turn + 5; turn < until; turn++) {
      await call(page, "POST", `${game}/run`, { turn });
      await expect.poll(async () => (await call(page, "GET", game)).turn, { intervals: [20] }).toBe(turn + 1);
      if ((await call(page, "GET", game)).status === "finished") return;
    }
    await call(page, "POST", `${game}/seats`, { seat: 1 });
  }
}

const STEPS = { u: [1, -1], j: [2, 0], n: [1, 1], b: [-1, 1], g: [-2, 0], y: [-1, -1] };

/** The path that leads a ship farthest from the capital over known sea, in a few steps. */
function outwardPath(view, from: number[]) {
  const sea = new Set(view.sightings.filter(({ type }) => type === "sea").map(({ at }) => `${at}`));
  const remoteness = (at: number[]) => Math.hypot(pointOf(at).x, pointOf(at).y);
  let [at, path] = [from, ""];
  while (path.length < 4) {
    sea.delete(`${at}`);
    const ways = Object.entries(STEPS).map(([letter, [x, y]]) => ({ letter, to: [at[0] + x, at[1] + y] }));
    const [best] = ways
      .filter(({ to }) => sea.has(`${to}`))
      .sort((a, b) => remoteness(b.to) - remoteness(a.to));
    if (!best) break;
    [at, path] = [best.to, path + best.letter];
  }
  return path;
}

/** A scene for a picture: a nation in its prime, with ships under way and its busiest harbor selected. */
export async function showEmpireScene(page: Page) {
  const { id, view } = await playEmpireMidGame(page, {
    settings: { plague: false },
    isRipe: ({ turn, ships }) => turn > 20 && ships.length > 2,
  });
  const orders = view.ships
    .filter(({ items }) => items.civ || items.mil)
    .map(({ ship, at }) => ({ op: "navigate", ship, path: outwardPath(view, at) }))
    .filter(({ path }) => path);
  await call(page, "PUT", `/v1/games/${id}/turns/${view.turn}/seats/1/orders`, { orders: { orders } });
  await page.reload();
  await expect(
    page.getByRole("navigation").getByRole("button", { name: `Orders ${orders.length}` }),
  ).toBeVisible();
  const goods = ({ items }) => Object.keys(items).length;
  const [harbor] = view.sectors.filter(({ type }) => type === "harbor").sort((a, b) => goods(b) - goods(a));
  await tapSector(page, harbor.at);
  await expect(page.locator(".panel .trend").first()).toBeVisible();
  await centreOn(page, harbor.at);
  return id;
}

const afterLayout = (page: Page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
  });

/** Moves the map by its arrow keys until the sector is in the middle, clear of all that floats above it. */
async function centreOn(page: Page, at: number[]) {
  await afterLayout(page);
  await page.locator(".map canvas").evaluate((canvas, goal) => {
    const [x, y, scale] = canvas.dataset.camera.split(" ").map(Number);
    const press = (gap: number, back: string, forth: string) => {
      for (let left = Math.abs(gap) * scale; left > 12; left -= 24) {
        canvas.dispatchEvent(new KeyboardEvent("keydown", { key: gap < 0 ? back : forth }));
      }
    };
    press(goal.x - x, "ArrowLeft", "ArrowRight");
    press(goal.y - y, "ArrowUp", "ArrowDown");
  }, pointOf(at));
  await afterLayout(page);
}

export async function tapSector(page: Page, at: number[]) {
  const place = await sectorOnScreen(page, at);
  const isClear = await page.evaluate(({ x, y }) => {
    const isMap = (east: number, south: number) =>
      document.elementFromPoint(x + east, y + south)?.tagName === "CANVAS";
    return isMap(-15, -15) && isMap(15, 15);
  }, place);
  if (!isClear) await centreOn(page, at);
  await tapMap(page, pointOf(at));
}

/** Where on the page the middle of a sector is. */
export async function sectorOnScreen(page: Page, at: number[]) {
  await afterLayout(page);
  return onScreen(page, pointOf(at));
}

/** Two nations close together, and no land that cannot be designated. */
export const SMALL_WORLD = {
  seats: 2,
  settings: { area_per_nation: 110, islands: 1, mountain_pct: 0, victory_pct: 100, plague: false },
};

export const press = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true }).click();
