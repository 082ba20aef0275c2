/** Takes the README's pictures from real games: `npm run screenshots`. */
import type { Page } from "@playwright/test";
import { expect, test } from "../e2e/support";
import { showEmpireScene } from "../e2e/support/empire";
import { playPlanetsMidGame } from "../e2e/support/planets";

async function shoot(page: Page, name: string) {
  await expect(page.locator(".rail-badge").first()).toBeVisible();
  await expect(page.locator(".trend").first()).toBeVisible();
  await page.screenshot({ path: `screenshots/${name}.png` });
}

test("Planets @desk", async ({ page }) => {
  await playPlanetsMidGame(page);
  await shoot(page, "planets");
});

test("Planets @phone", async ({ page }) => {
  await playPlanetsMidGame(page);
  await shoot(page, "phone");
});

test("Empire @desk", async ({ page }) => {
  await showEmpireScene(page);
  await shoot(page, "empire");
});
