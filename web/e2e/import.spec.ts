/** Games made from files: PHost's, and Orrery's own. */
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { call, expect, inspect, signUp, test } from "./support";
import { card, field, follow, gameId, press } from "./support/pages";
import { PROGRAM } from "./support/server";

const DIRECTORY = join(import.meta.dirname, "../../../shared/fixtures/phost-game");
const file = (name: string, text: string) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

test("a game takes its options from a pconfig.src, and says what it leaves out @desk", async ({ page }) => {
  await signUp(page);
  await page.goto("/new?against=bots");
  await page.getByText("From files").click();
  await field(page, "PHost's rules").setInputFiles(
    file("pconfig.src", "% phost\r\nScanRange = 123\r\nNewNativesPerTurn = 5\r\n"),
  );
  await expect(page.getByRole("list", { name: "Left out" })).toContainText("NewNativesPerTurn");
  const converted = page.waitForResponse(/classic-settings\?seats=2/);
  await field(page, "Seats").fill("2");
  await converted;
  await field(page, "Your race").selectOption("Lizard");
  await expect(page.getByText(/^90 planets on/)).toBeVisible();
  await inspect(page, "new-classic");
  await press(page, "Create the game");

  await expect(page.getByTestId("turn")).toHaveText("Turn 1");
  const path = `/v1/games/${gameId(page)}`;
  expect((await call(page, "GET", `${path}/setup`)).options.ScanRange).toEqual([123, 123]);
  expect(await call(page, "GET", path)).toMatchObject({ settings: { classic: true }, you: { seat: 2 } });
});

test("a PHost directory is shown, and then imported at its turn @phone", async ({
  page,
  expectedErrors,
}, info) => {
  test.skip(!existsSync(DIRECTORY), `${DIRECTORY} is not there`);
  expectedErrors.push(/422/);
  await signUp(page);
  await page.goto("/new");
  await follow(page, "import it from PHost");
  const upload = field(page, "The game's directory, as a zip");
  await upload.setInputFiles(file("game.zip", "no zip"));
  await expect(upload).toHaveAccessibleDescription(/cannot be used.*zip/);

  const zip = info.outputPath("game.zip");
  execFileSync("python3", ["-m", "zipfile", "-c", zip, DIRECTORY]);
  await upload.setInputFiles(zip);
  const turn = Number((await page.getByRole("heading", { name: "At turn" }).innerText()).match(/\d+/));
  await inspect(page, "import");
  await page.getByRole("button", { name: /import/i }).click();
  await expect(card(page, "Before the start")).toContainText("comes from PHost");
  expect(await call(page, "GET", `/v1/games/${gameId(page)}`)).toMatchObject({ first_turn: turn });
});

test("a game is made from a universe file and a ship list, however they were saved @desk", async ({
  page,
}) => {
  const path = test.info().outputPath("universe.json");
  execFileSync(PROGRAM, ["master", path, "--seats=3", "--planets=30", "--seed=1"]);
  await signUp(page);
  const { id } = await call(page, "POST", "/v1/solo-games", { ruleset: "planets", seats: 2 });
  const { ship_list } = await call(page, "GET", `/v1/games/${id}/setup`);
  ship_list.hulls[0].name = "Möbius Scout";
  const upload = (label: string, buffer: Buffer) =>
    field(page, label).setInputFiles({ name: "mine.json", mimeType: "application/json", buffer });
  await page.goto("/new?against=bots");
  await page.getByText("From files").click();

  await upload("Universe file", Buffer.from("[1, 2"));
  await expect(field(page, "Universe file")).toHaveAccessibleDescription(/mine.json cannot be used.*JSON/);
  await inspect(page, "files-refused");
  await upload("Universe file", readFileSync(path));
  await upload(
    "Ship list",
    Buffer.from(`\ufeff${JSON.stringify(ship_list, null, 2).replaceAll("\n", "\r\n")}`, "utf16le"),
  );
  await expect(field(page, "Seats")).toHaveValue("3");
  await expect(page.getByText(/^30 planets on/)).toBeVisible();
  await inspect(page, "files-loaded");
  await press(page, "Create the game");

  await expect(page.getByTestId("turn")).toHaveText("Turn 1");
  const setup = await call(page, "GET", `/v1/games/${gameId(page)}/setup`);
  expect([setup.planets.length, setup.ship_list]).toEqual([30, ship_list]);
});
