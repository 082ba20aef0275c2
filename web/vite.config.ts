import { readFileSync } from "node:fs";
import { defineConfig } from "vite";
import { manual } from "./build/manual.ts";
import { worker } from "./build/worker.ts";

/** For `vite` and `vite preview`: the Orrery that answers the API's routes. */
const server = process.env.ORRERY_URL ?? "http://127.0.0.1:8080";
const policy = readFileSync("build/content-security-policy.txt", "utf8").trim();

export default defineConfig({
  plugins: [manual(), worker()],
  // The Content-Security-Policy allows no `data:` addresses.
  build: { assetsInlineLimit: 0, emptyOutDir: true, license: { fileName: "licenses.txt" }, target: "es2023" },
  server: { proxy: { "/v1": server, "/docs": server, "/openapi.json": server } },
  preview: { headers: { "Content-Security-Policy": policy } },
});
