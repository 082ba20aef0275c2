/** The client as a whole: finding one's way, the manual, installing, and upgrades. */
import { chromium } from "@playwright/test";
import { expect, inspect, signUp, test } from "./support";
import { follow } from "./support/pages";

test("the keyboard skips to the content, and follows each change of page @desk", async ({ page }) => {
  await page.goto("/nowhere");
  await expect(page.getByRole("heading", { name: "There is no such page" })).toBeVisible();
  await inspect(page, "not-found");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("main")).toBeFocused();
  await follow(page, "Lobby");
  await expect(page).toHaveTitle("Lobby · Orrery");
  await expect(page.getByRole("main")).toBeFocused();

  const reference = page.waitForRequest((request) => request.isNavigationRequest());
  await follow(page, "API reference");
  expect((await reference).url()).toMatch(/\/docs$/);
});

test("the manual shows tables and pictures, and a link leads to its section @phone", async ({ page }) => {
  await page.goto("/manual");
  await expect(page.getByRole("link", { name: "Hosting a game" })).toHaveCount(2);
  await inspect(page, "manual");
  await follow(page, "Planets: the player's manual");
  await page.getByRole("article").getByRole("link", { name: "friendly code" }).click();
  await expect(page.getByRole("heading", { name: "Friendly codes" })).toBeInViewport();
  await page.goto("/manual/planets/universes");
  const picture = page.getByRole("img", { name: "A spiral map" });
  await picture.scrollIntoViewIfNeeded();
  await expect(picture).not.toHaveJSProperty("naturalWidth", 0);
  await page.goto("/manual/empire");
  await expect(page.getByRole("cell", { name: "turn_limit" })).toBeVisible();
  await inspect(page, "manual-page");
});

test("every link within the manual has its target @desk", async ({ page }) => {
  await page.goto("/manual");
  const contents = page.getByRole("main").getByRole("link");
  await expect(contents.first()).toBeVisible();
  const [targets, links] = [new Set<string>(), [] as string[]];
  for (const address of await contents.evaluateAll((all: HTMLAnchorElement[]) =>
    all.map(({ href }) => href),
  )) {
    await page.locator(`main a[href="${new URL(address).pathname}"]`).click();
    await expect(page.locator("article h1")).toBeVisible();
    targets.add(address);
    for (const id of await page.locator("article [id]").evaluateAll((all) => all.map(({ id }) => id))) {
      targets.add(`${address}#${id}`);
    }
    links.push(
      ...(await page
        .locator("article a")
        .evaluateAll((all: HTMLAnchorElement[]) => all.map(({ href }) => href))),
    );
    await page.goBack();
  }
  expect(links.length).toBeGreaterThan(50);
  expect(links.filter((link) => link.includes("/manual/") && !targets.has(link))).toEqual([]);
});

test("a script that an upgrade has removed leads to a reload, and a lost one to a message @desk", async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/404/);
  await page.goto("/");
  await page.route(/assets\/(Lobby|LogInPage)-/, (route) => route.fulfill({ status: 404 }), { times: 2 });
  await follow(page, "Log in");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");

  await page.route("/", (route) => route.fulfill({ body: '<script src="/assets/newer.js"></script>' }));
  await follow(page, "Lobby");
  await expect(page.getByRole("heading", { name: "Lobby" })).toBeVisible();
});

test("a page that fails says so, and the others go on working @desk", async ({ page, expectedErrors }) => {
  expectedErrors.push(/TypeError/);
  await page.route("/v1/games?*", (route) => route.fulfill({ json: { games: [{}], next_cursor: null } }));
  await page.goto("/lobby");
  await expect(page.getByRole("heading", { name: "This page has failed" })).toBeVisible();
  await follow(page, "Manual");
  await expect(page.getByRole("heading", { name: "Manual" })).toBeVisible();
});

test("the client can be installed, opens offline, and keeps nothing of the API @desk", async ({
  baseURL,
  launchOptions,
  watch,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_INTERNET_DISCONNECTED|ERR_FAILED/);
  // Chromium installs nothing from a private window, which the usual context is.
  const context = await chromium.launchPersistentContext("", {
    ...launchOptions,
    baseURL,
    serviceWorkers: "allow",
  });
  watch(context);
  const page = await context.newPage();
  await signUp(page);
  await page.goto("/");
  await page.evaluate(() => navigator.serviceWorker.ready);
  const protocol = await context.newCDPSession(page);
  expect((await protocol.send("Page.getAppManifest")).errors).toEqual([]);
  expect((await protocol.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);

  await page.reload();
  await expect(page.getByText("You have no game going")).toBeVisible();
  const kept = await page.evaluate(async () => {
    const stores = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return stores.flat().map(({ url }) => new URL(url).pathname);
  });
  expect(kept.filter((path) => !path.startsWith("/assets/")).sort()).toEqual(["/", "/icon.svg"]);

  await protocol.send("Network.clearBrowserCache");
  await context.setOffline(true);
  await page.goto("/lobby");
  await expect(page.getByRole("heading", { name: /offline|does not answer/ })).toBeVisible();
  await inspect(page, "offline");
  await context.setOffline(false);
  await expect(page.getByRole("heading", { name: "Lobby" })).toBeVisible();
  await context.close();
});
