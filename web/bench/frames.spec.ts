/** Prints what a frame of the star map costs, on a small map and on one ten times as full. */
import { test } from "@playwright/test";
import { createServer } from "vite";
import { compared, printTable } from "./table";

test("frames of the star map", async ({ page }) => {
  const server = await createServer({ logLevel: "warn", server: { host: "127.0.0.1", port: 0 } });
  await server.listen();
  await page.goto(`${server.resolvedUrls.local[0]}bench/index.html`);
  const gestures = await page.evaluate("import('/bench/frames.ts').then(({ measure }) => measure())");
  await server.close();

  printTable(
    "The star map, in milliseconds a frame.",
    ["Gesture", "500 planets and 500 ships", "5,000 of each", "Ratio"],
    gestures.map(({ name, times }) => [name, ...compared(...times)]),
  );
});
