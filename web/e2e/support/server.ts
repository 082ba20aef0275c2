/** Starts the real server, with a database of its own, unless `ORRERY_URL` names one that runs. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

export const PASSWORD = "correct horse";

export default async function start() {
  if (process.env.ORRERY_URL) return;
  const folder = mkdtempSync(join(tmpdir(), "orrery-web-"));
  // As root, Postgres runs as another user, who must get through.
  chmodSync(folder, 0o711);
  const program = resolve(process.env.ORRERY ?? join(import.meta.dirname, "../../../target/debug/orrery"));
  const server = spawn(program, {
    cwd: folder,
    stdio: ["ignore", "pipe", "inherit"],
    env: {
      PATH: process.env.PATH,
      ORRERY_DATA_DIR: join(folder, "data"),
      ORRERY_LISTEN: "127.0.0.1:0",
      ORRERY_ADMIN_PASSWORD: PASSWORD,
      ORRERY_RATE_LIMIT: "off",
      ORRERY_LOG: "warn",
    },
  });
  await once(server, "spawn");
  for await (const line of createInterface(server.stdout)) {
    const address = line.match(/http:\/\/127\.0\.0\.1:\d+/);
    if (!address) continue;
    process.env.ORRERY_URL = address[0];
    return async () => {
      server.kill();
      await once(server, "exit");
      rmSync(folder, { recursive: true });
    };
  }
  throw new Error(`${program} ended before it served`);
}
