/** Scenes for the Planets board, and the steps that its tests share. */
import type { Locator, Page } from "@playwright/test";
import { call, copyOfBotGame, expect, openBoard, signUp, stored } from ".";

export const HOME = { x: 1400, y: 1400 };
export const NEIGHBOUR = { x: 1450, y: 1430 };
export const RIVAL = { x: 1900, y: 1800 };

export function block(name: string, fields: Record<string, string | number>) {
  const lines = Object.entries(fields).map(([field, value]) => `${field} = ${value}`);
  return [`Begin ${name}`, ...lines, "End", ""].join("\n");
}

export const ship = (Name: string, Hull: string, { x, y } = HOME, more = {}) =>
  block("Ship", { Player: 1, Name, Hull, X: x, Y: y, ...more });

/** Opens a small game against a bot, in which seat 1 has its home Terra, the free planet Vesta, and those ships. */
export async function playScripted(page: Page, ships: string[], settings = {}) {
  const wealth = { Cash: 20_000, eleT: 5000, eleD: 5000, eleM: 5000, "Natives(1)": 20_000 };
  const script = [
    block("Base", { Player: 1, Name: "Terra", X: HOME.x, Y: HOME.y, ...wealth }),
    block("Base", { Player: 2, Name: "Ophir", X: RIVAL.x, Y: RIVAL.y }),
    block("Planet", {
      Name: "Vesta",
      X: NEIGHBOUR.x,
      Y: NEIGHBOUR.y,
      Climate: 50,
      "Natives(2)": 500_000,
      eleT: 2000,
      eleD: 2000,
      eleM: 2000,
    }),
    ...ships,
  ].join("");
  const all = { script, seed: 7, planets: 12, races: [1, 2], standard_ships: false, ...settings };
  if (!(await call(page, "GET", "/v1/sessions")).user) await signUp(page);
  const { id } = await call(page, "POST", "/v1/solo-games", {
    ruleset: "planets",
    seats: 2,
    seat: 1,
    settings: all,
  });
  await openBoard(page, id);
  return id as string;
}

/** Selects a thing by its name, through Find. */
export async function find(page: Page, name: string): Promise<Locator> {
  await page.getByRole("button", { name: "Find", exact: true }).click();
  await page.getByLabel("Name, id or coordinates").fill(name);
  await page.keyboard.press("Enter");
  await expect(page.locator(".panel").getByRole("heading", { level: 2 })).toContainText(name);
  return page.locator(".panel");
}

export async function findBase(page: Page, name: string): Promise<Locator> {
  const panel = await find(page, name);
  await panel.getByRole("button", { name: "Starbase", exact: true }).click();
  return panel;
}

/** Chooses the option that has this text in it, once there is one. */
export async function choose(list: Locator, text: string | RegExp) {
  await list.selectOption(
    await list.locator("option").filter({ hasText: text }).first().getAttribute("value"),
  );
}

/**
 * Signs up, lets bots play a game for so many turns, and opens a practice copy of it as the Federation,
 * with a ship at the front selected. Gives the copy's id.
 */
export async function playPlanetsMidGame(page: Page, turns = 40) {
  await signUp(page);
  const settings = {
    seed: 11,
    planets: 200,
    races: [1, 7, 4, 9, 2],
    wormholes: 3,
    options: { IonStormActivity: 2 },
  };
  const game = { name: "The Orion Spur", ruleset: "planets", seats: 5, settings };
  const id = await copyOfBotGame(page, game, turns);
  await openBoard(page, id);

  // The ship under way that has the most rivals around it.
  const { ships } = await stored(page, "result");
  const [own, rivals] = [true, false].map((isOwn) => ships.filter(({ owner }) => (owner === 1) === isOwn));
  const company = ({ x, y }) => rivals.filter((it) => Math.hypot(it.x - x, it.y - y) < 250).length;
  const [lead] = own.filter(({ waypoints }) => waypoints?.length).sort((a, b) => company(b) - company(a));
  await page.keyboard.type("s".repeat(own.indexOf(lead) + 1));
  await expect(page.getByRole("region", { name: "Course" })).toContainText("turn");
  const zoomOut = page.getByRole("button", { name: "Zoom out" });
  if (await zoomOut.isVisible()) await zoomOut.click();
  await page.mouse.move(0, 0);
  return id;
}
