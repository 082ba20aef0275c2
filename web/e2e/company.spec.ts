/** Games among people: the lobby, a game's page, messages and scores. */
import { readFileSync } from "node:fs";
import {
  call,
  delay,
  endTurn,
  expect,
  inspect,
  newName,
  openBoard,
  openPanel,
  playSolo,
  signUp,
  test,
} from "./support";
import { agree, card, field, follow, gameId, openTab, press, readGame, startTogether } from "./support/pages";

test("two players meet in the lobby, start, write to each other and see who is ready", async ({
  page,
  otherDevice,
}) => {
  const host = await otherDevice();
  const [hostName, guestName] = [await signUp(host), await signUp(page)];
  const name = `War of ${hostName}`;
  const game = { name, ruleset: "planets", seats: 3, preset: "daily", settings: { planets: 30 } };
  const { id } = await call(host, "POST", "/v1/games", game);
  await call(host, "POST", `/v1/games/${id}/seats`, { seat: 1 });

  await page.goto("/lobby");
  await field(page, "Name").fill(hostName);
  await field(page, "Game").selectOption("Empire");
  await expect(page.getByText("No game fits")).toBeVisible();
  await field(page, "Game").selectOption("Planets");
  await expect(page.getByText("2 open seats")).toHaveCount(1);
  await inspect(page, "lobby");
  await follow(page, name);
  await press(page, "Join");
  await field(page, "Race").selectOption("Cyborg");
  await agree(page, "Take the seat");
  await expect(card(page, "Seats")).toContainText("Cyborg");
  await inspect(page, "game-lobby");

  await host.goto(`/games/${id}`);
  await expect(card(host, "Seats")).toContainText(guestName);
  await press(host, "Start the game");
  await agree(host, "Start the game");
  await expect(page.getByRole("link", { name: "Play turn 1" })).toBeVisible();
  await inspect(page, "game-running");

  await openBoard(page, id);
  await openTab(host, "Messages");
  await host.getByText("To everyone", { exact: true }).click();
  await host.getByRole("checkbox", { name: guestName }).check();
  await field(host, "Message").fill("Peace?");
  await press(host, "Send privately");
  await expect(page.getByRole("button", { name: "Messages 1" })).toBeVisible();
  await expect(await openPanel(page, "Messages")).toContainText("Peace?");
  await press(page, "Reply privately");
  await field(page, "Message").fill("For ten turns.");
  await press(page, "Send privately");
  await expect(host.getByRole("list", { name: "Inbox" })).toContainText("For ten turns.");
  await expect(field(page, "Message")).toBeEmpty();
  await inspect(page, "board-messages");
  expect((await call(host, "GET", `/v1/games/${id}/messages`)).messages[0].to).toEqual([1]);

  await call(host, "PUT", `/v1/games/${id}/turns/1/seats/1/orders`, { orders: {}, ready: true });
  await page.goto("/");
  await expect(card(page, "Your turn")).toContainText("1 of 2 ready");
  await expect(card(page, "Your turn")).toContainText(/23 h|1 d/);
  await inspect(page, "my-games");
});

test("hostile names and messages stay text, and break no layout @phone", async ({ page, otherDevice }) => {
  const markup = `<img src=x onerror="document.title='taken'"><script>alert(1)</script>`;
  const texts = [markup, "W".repeat(2000), "\u202eمرحبا بالعالم 123", `Z${"\u0301\u0316".repeat(80)}`];
  const other = await otherDevice();
  const long = await signUp(page, newName().padEnd(64, "W"));
  await signUp(other, `${"مرحبا".repeat(9)}${Date.now()}`);
  const name = markup.padEnd(100, "W");
  const id = await startTogether([page, other], { name });
  for (const text of texts) await call(other, "POST", `/v1/games/${id}/messages`, { text });

  const addresses = {
    home: "/",
    player: `/players/${long}`,
    game: `/games/${id}`,
    messages: `/games/${id}/messages`,
  };
  for (const [screen, address] of Object.entries(addresses)) {
    await page.goto(address);
    await expect(page.getByText(name).first()).toBeVisible();
    await inspect(page, `hostile-${screen}`);
  }
  const letters = page.getByRole("list", { name: "Inbox" }).locator("p");
  await expect(letters).toHaveText(texts.toReversed());
  await openBoard(page, id);
  await openPanel(page, "Messages");
  await expect(letters).toHaveText(texts.toReversed());
  await inspect(page, "hostile-board");
  expect(
    await page.locator(".panel-content").evaluate((panel) => panel.scrollWidth - panel.clientWidth),
  ).toBe(0);
  await expect(page.locator("img[src=x], body script")).toHaveCount(0);
});

test("a host extends, pauses, reschedules, invites, replaces and hands over @desk", async ({
  page,
  otherDevice,
}) => {
  const other = await otherDevice();
  await signUp(page);
  const otherName = await signUp(other);
  const id = await startTogether([page, other]);
  await page.goto(`/games/${id}/host`);
  // The second extension adds to the first, however late the page learns of that.
  await delay(page, `**/v1/games/${id}`);
  for (const _ of [1, 2]) {
    await press(page, "Extend the turn");
    await agree(page, "Extend");
  }
  await page.unrouteAll({ behavior: "wait" });
  await press(page, "Pause");
  await press(page, "Resume");
  await press(page, "Change the schedule");
  await field(page, "Time for a turn").fill("2");
  await inspect(page, "schedule");
  await agree(page, "Save the schedule");
  await press(page, "Replace a player");
  await field(page, "Seat").selectOption(otherName);
  await agree(page, "Replace");
  await field(page, "Username").fill(otherName);
  await press(page, "Invite");
  await expect(card(page, "Invitations").getByRole("link")).toHaveText(otherName);
  await inspect(page, "hosting");
  await other.goto("/");
  await expect(card(other, "Invitations")).toContainText("Together");
  await press(page, "Withdraw");
  await expect(card(page, "Invitations").getByRole("link")).toHaveCount(0);
  await press(page, "Hand hosting over");
  await field(page, "New host").fill(otherName);
  await agree(page, "Hand it over");

  await openTab(page, "Log");
  await expect(page.getByText("The player of seat 2 was removed")).toBeVisible();
  await inspect(page, "log");
  await openTab(page, "Rules");
  await expect(card(page, "Schedule")).toContainText("Turn 3 ends");
  await inspect(page, "rules");
  expect(await readGame(page, id)).toMatchObject({
    host: otherName,
    status: "running",
    extended_seconds: 7200,
    schedule: { seconds: 172_800 },
  });
});

test("a player takes time off, gets a stand-in, and votes for a draw @phone", async ({
  page,
  otherDevice,
}) => {
  const [other, friend] = [await otherDevice(), await otherDevice()];
  await Promise.all([signUp(page), signUp(other)]);
  const friendName = await signUp(friend);
  const id = await startTogether([page, other]);
  await page.goto(`/games/${id}`);
  await press(page, "Put the deadline off");
  await agree(page, "Put the deadline off");
  await press(page, "Go on holiday");
  await field(page, "Until").fill(new Date(Date.now() + 5 * 86_400_000).toJSON().slice(0, 16));
  await field(page, "Stand-in (optional)").fill(friendName);
  await agree(page, "Save the holiday");
  await friend.goto(`/games/${id}`);
  await press(friend, "Stand in for seat 1");
  await agree(friend, "Stand in for seat 1");
  await expect(card(friend, "You stand in")).toBeVisible();
  expect((await readGame(page, id)).seats[0]).toMatchObject({ stand_in: friendName, extensions_left: 1 });
  await press(page, "End the holiday");
  await press(page, "Ask for a substitute");
  await agree(page, "Ask for a substitute");
  await press(page, "Keep my seat");
  await press(page, "Notifications");
  await field(page, "E-mail: A message has come").uncheck();
  await agree(page, "Save");
  expect((await call(page, "GET", `/v1/users/me/notifications/${id}`)).email).not.toContain("message");

  await call(other, "PUT", `/v1/games/${id}/seats/2/vote`, { draw: true });
  await expect(card(page, "Votes")).toContainText("votes for a draw");
  await press(page, "Vote");
  await page.getByRole("checkbox", { name: "End it as a draw" }).check();
  await inspect(page, "vote");
  await agree(page, "Cast the ballot");
  await expect(card(page, "Drawn by vote")).toBeVisible();
});

test("scores are charted, and a finished game can be looked through, downloaded and copied @desk", async ({
  page,
}) => {
  const id = await playSolo(page, { ruleset: "planets", seats: 3, settings: { planets: 30 } });
  for (const _ of [1, 2, 3]) await endTurn(page);
  const panel = await openPanel(page, "Scores");
  await page.getByRole("radio", { name: "Planets" }).check();
  await expect(panel.getByRole("img", { name: "Planets of each seat" }).locator("canvas")).toBeVisible();
  const { scores } = await call(page, "GET", `/v1/games/${id}/turns/4/seats/1/result`);
  await expect(card(page, "Scores at turn 4")).toContainText(`${scores[1].score}`);
  await inspect(page, "board-scores");

  await follow(page, "The game's page");
  await press(page, "End the game");
  await agree(page, "End the game");
  await expect(card(page, "Standings")).toBeVisible();
  await inspect(page, "game-finished");
  const download = page.waitForEvent("download");
  await follow(page, "Download the archive");
  expect(JSON.parse(readFileSync(await (await download).path(), "utf8")).turns).toHaveLength(3);
  await openTab(page, "Scores");
  await field(page, "Turn in the table").fill("2");
  await expect(card(page, "Scores at turn 2")).toBeVisible();
  await inspect(page, "game-scores");

  await openTab(page, "Overview");
  const result = page.waitForResponse(/seats\/2\/result/);
  await follow(page, "Look through seat 2");
  expect((await result).ok()).toBe(true);
  await follow(page, "The game's page");
  await press(page, "Practice copy");
  await field(page, "From turn").fill("3");
  await press(page, "Start the copy");
  await expect(page.getByTestId("turn")).toHaveText("Turn 3");
  expect(gameId(page)).not.toBe(id);
});
