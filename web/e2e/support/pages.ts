/** Steps on the pages around the game. */
import type { Page } from "@playwright/test";
import { call, expect, PASSWORD } from ".";

export const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
export const follow = (page: Page, name: string) =>
  page.getByRole("link", { name, exact: true }).first().click();
export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
export const card = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
export const gameId = (page: Page) => new URL(page.url()).pathname.split("/")[2];
export const readGame = (page: Page, id: string) => call(page, "GET", `/v1/games/${id}`);

export async function openTab(page: Page, name: string) {
  await page.getByRole("navigation", { name: "Sections" }).getByRole("link", { name }).click();
}

/** Presses a dialog's button, and waits until that has closed it. */
export async function agree(page: Page, name: string) {
  await page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

export async function enter(page: Page, username: string, action: string, password = PASSWORD) {
  await field(page, "Username").fill(username);
  await field(page, "Password").fill(password);
  await press(page, action);
}

/** Starts a small daily game that the first page's user hosts, with each page's user in a seat. */
export async function startTogether(pages: Page[], more = {}) {
  const game = { name: "Together", ruleset: "empire", seats: 3, preset: "daily", ...more };
  const { id } = await call(pages[0], "POST", "/v1/games", game);
  for (const [index, page] of pages.entries())
    await call(page, "POST", `/v1/games/${id}/seats`, { seat: index + 1 });
  await call(pages[0], "POST", `/v1/games/${id}/start`, {});
  return id as string;
}
