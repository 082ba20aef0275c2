/** Playing a turn through the files of PCC2. */
import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { endTurn, expect, inspect, openPanel, playSolo, stored, test } from "./support";

const SET_COLONIST_TAX = 32;
const sum = (bytes: Buffer) => bytes.reduce((total, byte) => total + byte, 0);

/** A turn file with one command, that answers the result as a classic client would. */
function turnFile(result: Buffer, command: number[]) {
  const general = result.readInt32LE(24) - 1;
  const timestamp = result.subarray(general, general + 18);
  const head = Buffer.alloc(39);
  head.writeInt16LE(1, 0);
  head.writeInt32LE(1, 2);
  timestamp.copy(head, 6);
  head.writeInt16LE(sum(timestamp), 26);
  head.writeInt32LE(34, 29);
  for (const [index, word] of command.entries()) head.writeInt16LE(word, 33 + 2 * index);
  const trailer = Buffer.alloc(256);
  trailer.writeInt32LE(sum(head) + 3 * sum(timestamp) + 13);
  return {
    name: "PLAYER1.TRN",
    mimeType: "application/octet-stream",
    buffer: Buffer.concat([head, trailer]),
  };
}

test("a turn is played through classic files, and the same file is stale in the next @desk", async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 422/);
  await playSolo(page, { ruleset: "planets", seats: 2, settings: { planets: 20, classic: true } });
  const home = (await stored(page, "result")).planets.find(({ owner }) => owner === 1);
  const panel = await openPanel(page, "PCC2");
  const upload = async (file) => {
    const picker = page.waitForEvent("filechooser");
    await panel.getByRole("button", { name: "Upload a turn" }).click();
    await (await picker).setFiles(file);
  };

  const download = page.waitForEvent("download");
  await panel.getByRole("link", { name: "Download the result" }).click();
  const files = unzipSync(readFileSync(await (await download).path()));
  const file = turnFile(Buffer.from(files["player1.rst"]), [SET_COLONIST_TAX, home.id, 13]);
  await upload(file);

  await expect(panel).toContainText("These are your orders now.");
  await inspect(page, "classic");
  await expect((await openPanel(page, "Selected")).getByLabel("Colonist tax", { exact: true })).toHaveValue(
    "13",
  );
  await endTurn(page);
  expect((await stored(page, "result")).planets.find(({ id }) => id === home.id).colonist_tax).toBe(13);

  await openPanel(page, "PCC2");
  await upload(file);
  await expect(panel).toContainText("PLAYER1.TRN was not taken.");
  expect(await stored(page, "orders")).toEqual({});
});
