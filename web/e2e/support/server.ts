/** Starts the real server, with a database of its own, unless `ORRERY_URL` names one that runs. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

export const PASSWORD = "correct horse";
export const PROGRAM = resolve(
  process.env.ORRERY ?? join(import.meta.dirname, "../../../target/debug/orrery"),
);

/** `settings` are more of the server's environment. */
export async function serve(settings = {}) {
  const folder = mkdtempSync(join(tmpdir(), "orrery-web-"));
  // As root, Postgres runs as another user, who must get through.
  chmodSync(folder, 0o711);
  const server = spawn(PROGRAM, {
    cwd: folder,
    stdio: ["ignore", "pipe", "inherit"],
    env: {
      PATH: process.env.PATH,
      ORRERY_DATA_DIR: join(folder, "data"),
      ORRERY_LISTEN: "127.0.0.1:0",
      ORRERY_ADMIN_PASSWORD: PASSWORD,
      ORRERY_RATE_LIMIT: "off",
      ORRERY_LOG: "warn",
      ...settings,
    },
  });
  async function stop() {
    server.kill();
    await once(server, "exit");
    rmSync(folder, { recursive: true });
  }
  await once(server, "spawn");
  for await (const line of createInterface(server.stdout)) {
    const url = line.match(/http:\/\/127\.0\.0\.1:\d+/)?.[0];
    if (url) return { url, stop };
  }
  throw new Error(`${PROGRAM} ended before it served`);
}

export default async function start() {
  if (process.env.ORRERY_URL) return;
  const { url, stop } = await serve();
  process.env.ORRERY_URL = url;
  return stop;
}
