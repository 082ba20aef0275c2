/** Builds the service worker, with the list of the files that it keeps. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { type Plugin, transformWithOxc } from "vite";

const SOURCE = "src/app/worker.ts";
const LATIN_FONT = /inter-latin-wght/;

export function worker(): Plugin {
  return {
    name: "orrery-worker",
    enforce: "post",
    async generateBundle(_, bundle): Promise<void> {
      const page = bundle["index.html"];
      if (page?.type !== "asset") this.error("the bundle has no index.html");
      const html = `${page.source}`;
      const assets = Object.keys(bundle).filter((name) => html.includes(name) || LATIN_FONT.test(name));
      const files = ["", "icon.svg", ...assets].map((name) => `/${name}`);
      const version = createHash("sha256").update(html).digest("hex");
      const { code } = await transformWithOxc(readFileSync(SOURCE, "utf8"), SOURCE);
      // Not every browser takes a module as a worker.
      const script = code.replace("export {};", "");
      const source = `const FILES = ${JSON.stringify(files)};\nconst VERSION = "${version}";\n${script}`;
      this.emitFile({ type: "asset", fileName: "worker.js", source });
    },
  };
}
