import { join } from "node:path";
import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";

process.env.ORRERY ??= join(import.meta.dirname, "../../target/release/orrery");

export default defineConfig({
  ...tests,
  testDir: ".",
  globalSetup: "../e2e/support/server.ts",
  workers: 1,
  reporter: "dot",
  projects: tests.projects.filter(({ name }) => name === "desk"),
});
