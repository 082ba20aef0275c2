/** No order is lost: not to a fault beside it, a lost connection, a closed page or a second device. */
import type { Page } from "@playwright/test";
import { call, expect, inspect, logIn, openBoard, openPanel, signUp, stored, test } from "./support";

const NO_CONNECTION = /net::ERR_/;
const ORDERS = "**/orders";

const tax = (page: Page) => page.getByLabel("Colonist tax", { exact: true });
const status = (page: Page) => page.getByTestId("save-status");
const storedTax = async (page: Page) => (await stored(page, "orders")).planets?.[0].colonist_tax;

/** A game that waits for its host, who has seat 1. */
async function play(page: Page, options = {}) {
  const name = await signUp(page);
  const game = { name: "Test", ruleset: "planets", seats: 2, schedule: { kind: "manual" }, options };
  const { id } = await call(page, "POST", "/v1/games", { ...game, settings: { planets: 20 } });
  await call(page, "POST", `/v1/games/${id}/seats`, { seat: 1 });
  await call(page, "POST", `/v1/games/${id}/start`, {});
  await openBoard(page, id);
  return { id, name };
}

test("orders save by themselves, and so do undo and redo", async ({ page }) => {
  await play(page);

  await tax(page).fill("11");
  expect(await storedTax(page)).toBe(11);
  await page.getByRole("button", { name: "Undo" }).click();
  expect(await storedTax(page)).toBeUndefined();
  await page.getByRole("button", { name: "Redo" }).click();
  expect(await storedTax(page)).toBe(11);
});

test("a faulty order is held back, also through a reload, while the rest is saved @desk", async ({
  page,
}) => {
  await play(page);
  await tax(page).fill("11");

  await page.getByLabel("Friendly code").fill("ééé");

  expect((await stored(page, "orders")).planets).toEqual([{ id: expect.any(Number), colonist_tax: 11 }]);
  await page.reload();
  await expect(page.getByLabel("Friendly code")).toHaveValue("ééé");
  await page.getByRole("button", { name: "End turn" }).click();
  await expect(page.getByRole("dialog")).toContainText("1 order is held back");
});

test("an order that only saving refuses is held back too @desk", async ({ page, expectedErrors }) => {
  expectedErrors.push(/status of 422/);
  const { id } = await play(page, { diplomacy: "none" });
  const orders = { messages: [{ text: "Hello" }], memo: "Keep this" };
  const answer = await page.request.get(`/v1/games/${id}/turns/1/seats/1/orders`);
  const draft = { orders, ready: false, base: answer.headers().etag, unconfirmed: [] };
  await page.evaluate(
    ([key, text]) => localStorage.setItem(key, text),
    [`draft:${id}:1:1`, JSON.stringify(draft)],
  );

  await page.reload();

  await page.getByRole("button", { name: "1 held back" }).click();
  await expect(page.locator(".panel")).toContainText("allows no messages");
  expect(await stored(page, "orders")).toEqual({ messages: [], memo: "Keep this" });
});

test("a draft outlives a lost connection and a closed page", async ({ page, context, expectedErrors }) => {
  expectedErrors.push(NO_CONNECTION);
  const { id } = await play(page);
  await tax(page).waitFor();
  await context.setOffline(true);

  await tax(page).fill("12");
  await expect(status(page)).toHaveText("Offline");
  await inspect(page, "offline");
  await context.setOffline(false);
  expect(await storedTax(page)).toBe(12);

  await context.setOffline(true);
  await tax(page).fill("13");
  await expect(status(page)).toHaveText("Offline");
  await page.close();
  await context.setOffline(false);
  const again = await context.newPage();
  await openBoard(again, id);
  expect(await storedTax(again)).toBe(13);
});

test("orders whose answer was lost are not taken for another device's @desk", async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(NO_CONNECTION);
  await play(page);
  await page.route(ORDERS, async (route) => {
    if (route.request().method() === "PUT") await route.fetch();
    await route.abort();
  });
  await tax(page).fill("12");
  await expect(status(page)).toHaveText("Offline");

  await tax(page).fill("13");
  await page.unrouteAll({ behavior: "wait" });

  expect(await storedTax(page)).toBe(13);
});

test("a second device's orders are shown, or asked about, and never overwritten @desk", async ({
  page,
  otherDevice,
  expectedErrors,
}) => {
  expectedErrors.push(NO_CONNECTION, /status of 412/);
  const { id, name } = await play(page);
  const other = await otherDevice();
  await logIn(other, name);
  await openBoard(other, id);
  const sendFromOther = async (rate: string) => {
    await tax(other).fill(rate);
    expect(await storedTax(other)).toBe(Number(rate));
  };

  await sendFromOther("8");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(tax(page)).toHaveValue("8");

  await page.context().setOffline(true);
  await tax(page).fill("14");
  await sendFromOther("9");
  await page.context().setOffline(false);
  await expect(page.getByRole("dialog")).toContainText("Another device");
  await inspect(page, "conflict");
  expect(await storedTax(other)).toBe(9);

  await page.getByRole("button", { name: "Take the other device's" }).click();
  await expect(tax(page)).toHaveValue("9");
  await page.getByRole("button", { name: "Undo" }).click();
  expect(await storedTax(page)).toBe(14);
});

test("a new turn arrives live, and being ready can be taken back @desk", async ({ page }) => {
  const { id } = await play(page);
  const isReady = async () => (await call(page, "GET", `/v1/games/${id}`)).seats[0].ready;
  await page.getByRole("button", { name: "End turn" }).click();
  await expect.poll(isReady).toBe(true);
  await page.getByRole("button", { name: "Ready" }).click();
  await expect.poll(isReady).toBe(false);
  await openPanel(page, "Help");

  await call(page, "POST", `/v1/games/${id}/run`, { turn: 1 });

  await expect(page.getByRole("status")).toHaveText("Turn 2 is here.");
  await expect(page.getByTestId("turn")).toHaveText("Turn 2");
  await inspect(page, "help");
});
