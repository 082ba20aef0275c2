/** The gestures of the map that are more than a tap. */
import type { Page } from "@playwright/test";
import { expect, inspect, onScreen, stored, test } from "./support";
import { find, HOME, NEIGHBOUR, playScripted, ship } from "./support/planets";

const placeOf = (page: Page, { x, y }) => onScreen(page, { x, y: -y });
const scaleOf = async (page: Page) =>
  Number((await page.locator(".map canvas").getAttribute("data-camera")).split(" ")[2]);

test.beforeEach(async ({ page }) => {
  await playScripted(page, [ship("Mule", "Medium Deep Space Freighter")]);
  await find(page, "Mule");
});

test("a right click sends the selected ship @desk", async ({ page }) => {
  const { x, y } = await placeOf(page, NEIGHBOUR);

  await page.mouse.click(x, y, { button: "right" });

  expect((await stored(page, "orders")).ships[0].waypoints).toEqual([NEIGHBOUR]);
});

for (const hasMenu of [true, false]) {
  test(`a long press sends the selected ship, in a browser that ${hasMenu ? "calls" : "does not call"} it a right click @phone`, async ({
    page,
  }) => {
    if (!hasMenu)
      await page.evaluate(() => addEventListener("contextmenu", (it) => it.stopPropagation(), true));
    const devTools = await page.context().newCDPSession(page);

    await devTools.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [await placeOf(page, NEIGHBOUR)],
    });
    await expect(page.getByRole("region", { name: "Course" })).toContainText("Vesta");
    await devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });

    expect((await stored(page, "orders")).ships[0].waypoints).toEqual([NEIGHBOUR]);
    await expect(page.locator(".panel h2")).toContainText("Mule");
    await inspect(page, "long-press");
  });
}

test("one finger drags a course from the ship, and two zoom the map @phone", async ({ page }) => {
  const devTools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
  const spread = (by: number) => [
    { id: 1, x: 60 - by, y: 120 },
    { id: 2, x: 110 + by, y: 120 },
  ];
  const [from, to, scale] = [await placeOf(page, HOME), await placeOf(page, NEIGHBOUR), await scaleOf(page)];

  await touch("touchStart", from);
  await touch("touchMove", { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
  await touch("touchMove", to);
  await touch("touchEnd");
  expect((await stored(page, "orders")).ships[0].waypoints).toEqual([NEIGHBOUR]);

  await touch("touchStart", ...spread(0));
  for (const by of [10, 20, 40]) await touch("touchMove", ...spread(by));
  await touch("touchEnd");
  await expect.poll(() => scaleOf(page)).toBeGreaterThan(1.5 * scale);
});
