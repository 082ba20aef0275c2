/** Logging in and out, the account's pages, and the admin's. */
import { readFileSync } from "node:fs";
import { call, expect, inspect, logIn, newName, PASSWORD, signUp, test } from "./support";
import { agree, card, enter, field, follow, openTab, press, readGame, startTogether } from "./support/pages";

test("logging in leads on to the board that was asked for, and never to another site @phone", async ({
  page,
  otherDevice,
  expectedErrors,
}) => {
  expectedErrors.push(/401/);
  const other = await otherDevice();
  const name = await signUp(other);
  const { id } = await call(other, "POST", "/v1/solo-games", { ruleset: "empire", seats: 2 });
  await page.goto(`/games/${id}/play`);
  await enter(page, name, "Log in", "wrong horse");
  await expect(page.getByRole("alert")).toContainText(/password/);
  await inspect(page, "log-in");
  await enter(page, name, "Log in");
  await expect(page.getByTestId("turn")).toHaveText("Turn 1");

  await page.goto("/login?next=//elsewhere.invalid/");
  await enter(page, name, "Log in");
  await expect(page.getByRole("heading", { name: "My games" })).toBeVisible();
});

test("refusals of a sign-up, a reset and a verification stand beside their fields @phone", async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/409|422/);
  await page.goto("/signup");
  await enter(page, "two words", "Sign up", "short");
  await expect(field(page, "Username")).toHaveAttribute("aria-invalid", "true");
  await expect(field(page, "Password")).toHaveAccessibleDescription(/8 to 256/);
  await inspect(page, "sign-up");
  await enter(page, "admin", "Sign up");
  await expect(field(page, "Username")).toHaveAccessibleDescription(/taken/);

  await page.goto("/reset?code=stale");
  await field(page, "New password").fill(PASSWORD);
  await press(page, "Set the password");
  await expect(field(page, "Code")).toHaveAttribute("aria-invalid", "true");
  await inspect(page, "reset");
  await page.goto("/verify?code=stale");
  await press(page, "Verify");
  await expect(field(page, "Code")).toHaveAttribute("aria-invalid", "true");
  await inspect(page, "verify");
});

test("logging out asks before it discards orders that only this device has @desk", async ({ page }) => {
  await signUp(page);
  await page.goto("/account");
  await page.evaluate(() => localStorage.setItem("draft:game:1:1", "{}"));
  const draft = () => page.evaluate(() => localStorage.getItem("draft:game:1:1"));
  await press(page, "Log out");
  await agree(page, "Cancel");
  expect(await draft()).toBe("{}");
  await press(page, "Log out");
  await agree(page, "Discard and log out");
  await expect(page.getByRole("link", { name: "Log in" })).toBeVisible();
  await expect.poll(draft).toBeNull();
  expect((await call(page, "GET", "/v1/sessions")).user).toBeNull();
});

test("a user changes, exports and deletes their account @phone", async ({ page }) => {
  const name = await signUp(page);
  await page.goto("/account");
  await page.getByRole("radio", { name: "Dark" }).check();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await page.getByRole("radio", { name: "As the device" }).check();
  await field(page, "Present password").fill(PASSWORD);
  await field(page, "New password").fill("another horse");
  await press(page, "Change the password");
  await expect(field(page, "New password")).toBeEmpty();
  await inspect(page, "account");

  await openTab(page, "Notifications");
  await field(page, "Webhook: The deadline is near").uncheck();
  await press(page, "Save");
  await expect(page.getByText("Your choices are saved")).toBeVisible();
  expect((await call(page, "GET", "/v1/users/me/notifications")).webhook).not.toContain("deadline_near");
  await inspect(page, "account-notifications");

  await openTab(page, "Tokens");
  await field(page, "Name").fill("My bot");
  await press(page, "Make the token");
  const headers = { Authorization: `Bearer ${await field(page, "Token").innerText()}` };
  const status = async () => (await page.request.get("/v1/users/me", { headers })).status();
  expect(await status()).toBe(200);
  await inspect(page, "account-tokens");
  await press(page, "Revoke");
  await agree(page, "Revoke");
  await expect.poll(status).toBe(401);

  await openTab(page, "Privacy");
  await field(page, "Username").fill("admin");
  await press(page, "Block");
  await expect(card(page, "Blocked players").getByRole("link")).toHaveText("admin");
  await inspect(page, "account-privacy");
  const download = page.waitForEvent("download");
  await follow(page, "Export as JSON");
  expect(readFileSync(await (await download).path(), "utf8")).toContain(name);
  await press(page, "Delete the account");
  await field(page, "Password").fill("another horse");
  await press(page, "Delete it for good");
  await expect(page.getByRole("heading", { name: "Plan in secret" })).toBeVisible();
  expect((await page.request.get(`/v1/players/${name}`)).status()).toBe(404);
});

test("an admin acts on a report, rewinds a game, announces and invites @desk", async ({
  page,
  otherDevice,
  expectedErrors,
}) => {
  expectedErrors.push(/404/);
  const [reporter, culprit] = [await otherDevice(), await otherDevice()];
  await signUp(reporter);
  const name = await signUp(culprit);
  const id = await startTogether([culprit], { name });
  await reporter.goto(`/players/${name}`);
  await press(reporter, "Report");
  await field(reporter, "What happened").fill("Threats");
  await agree(reporter, "Send the report");

  await logIn(page, "admin");
  await page.goto("/admin");
  await expect(page.getByText("Turns due")).toBeVisible();
  await inspect(page, "admin-scheduler");
  await openTab(page, "Reports");
  const line = page.getByRole("listitem").filter({ hasText: name });
  await line.getByRole("button", { name: "Ban" }).click();
  await field(page, "Reason").fill("Threats");
  await agree(page, "Ban the user");
  await inspect(page, "admin-reports");
  await line.getByRole("button", { name: "Give a verdict" }).click();
  await field(page, "Verdict").fill("Banned");
  await agree(page, "Close the report");
  await openTab(page, "Users");
  await field(page, "Find a user").fill(name);
  await expect(page.getByRole("listitem")).toHaveText([/Banned: Threats/]);
  await inspect(page, "admin-users");
  await press(page, "Lift the ban");

  await openTab(page, "Games");
  await expect(line).toBeVisible();
  await inspect(page, "admin-games");
  await follow(page, name);
  await press(page, "Run the turn now");
  await agree(page, "Run the turn now");
  await expect.poll(async () => (await readGame(page, id)).turn).toBe(2);
  await press(page, "Rewind");
  await field(page, "To turn").fill("1");
  await agree(page, "Rewind the game");
  await expect(page.getByText("Rewound to turn 1")).toBeVisible();
  await inspect(page, "admin-game");
  await press(page, "Delete the game");
  await agree(page, "Delete the game");
  await expect(page).toHaveURL("/admin/games");
  await openTab(page, "Audit");
  await expect(page.getByText(`Deleted the game ${name}`)).toBeVisible();
  await inspect(page, "admin-audit");

  await openTab(page, "Invitations");
  await press(page, "Make an invitation");
  const link = await field(page, "Invitation").innerText();
  await inspect(page, "admin-invitations");
  await reporter.goto(link);
  await expect(field(reporter, "Invitation code")).not.toBeEmpty();
});

test("an announcement reaches a user's front page until it is withdrawn @desk", async ({
  page,
  otherDevice,
}) => {
  const [reader, text] = [await otherDevice(), `Welcome, ${newName()}`];
  await signUp(reader);
  await reader.goto("/");
  await logIn(page, "admin");
  await page.goto("/admin/announcements");
  await field(page, "Text").fill(text);
  await press(page, "Announce");
  await expect(reader.getByRole("complementary", { name: "Announcement" })).toContainText(text);
  await follow(reader, "Announcements");
  await inspect(reader, "announcements");
  const line = page.getByRole("listitem").filter({ hasText: text });
  await line.getByRole("button", { name: "Withdraw" }).click();
  await expect(line).toHaveCount(0);
});
