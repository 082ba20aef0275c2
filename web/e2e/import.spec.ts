/** Games made from PHost's files. */
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { call, expect, inspect, signUp, test } from "./support";
import { card, field, follow, gameId, press } from "./support/pages";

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
