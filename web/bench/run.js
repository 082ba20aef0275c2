/** Prints what a frame of the star map costs in Chromium, on a small map and on one ten times as full. */
import { chromium } from "@playwright/test";
import { createServer } from "vite";

const server = await createServer({ logLevel: "warn", server: { host: "127.0.0.1", port: 0 } });
await server.listen();
const { default: tests } = await server.ssrLoadModule("/playwright.config.ts");
const browser = await chromium.launch(tests.use.launchOptions);
try {
  const page = await browser.newPage({ colorScheme: "dark" });
  await page.goto(`${server.resolvedUrls.local[0]}bench/index.html`);
  console.table(await page.evaluate(async () => (await import("/bench/frames.ts")).measure()));
} finally {
  await browser.close();
  await server.close();
}
