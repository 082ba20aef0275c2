/** Makes the module `virtual:manual` from `docs/`: a list of its pages, each of which loads by itself. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix, resolve } from "node:path";
import { normalizePath, type Plugin } from "vite";
import type { Article } from "../src/manual/article.ts";
import { toArticle } from "./markdown.ts";

const MODULE = "virtual:manual";
const DOCS = resolve("../docs");
const FOR_DEVELOPERS = ["adding-a-ruleset.md", "architecture.md", "performance.md"];
const SERVED: Record<string, string> = { "../openapi/orrery.json": "/openapi.json" };
/** Stands in a tree where the address of a bundled file will be. */
const FILE_MARK = /"@file(\d+)"/g;

const addressOf = (page: string): string => `/manual/${page}`.replace(/(\/README)?\.md$/, "");

export function manual(): Plugin {
  const pages = readdirSync(DOCS, { recursive: true, encoding: "utf8" })
    .map(normalizePath)
    .filter((name) => name.endsWith(".md") && !FOR_DEVELOPERS.includes(name))
    .sort();

  /** A page, with the other pages and the files that it links to. */
  function read(page: string): { article: Article; linked: string[]; files: string[] } {
    const linked: string[] = [];
    const files: string[] = [];
    const article = toArticle(readFileSync(resolve(DOCS, page), "utf8"), (href) => {
      if (/^(#|https?:)/.test(href)) return href;
      const [path = "", anchor] = href.split("#");
      const target = posix.join(posix.dirname(page), path);
      if (pages.includes(target)) {
        linked.push(target);
        return addressOf(target) + (anchor ? `#${anchor}` : "");
      }
      const isFile = !/^\.\.|\.md$/.test(target) && existsSync(resolve(DOCS, target));
      return isFile ? `@file${files.push(resolve(DOCS, target)) - 1}` : SERVED[target];
    });
    return { article, linked, files };
  }

  /** Each README is followed by its folder's pages, in the order in which it names them. */
  function contents(): string {
    const ordered = pages
      .filter((page) => page.endsWith("/README.md"))
      .flatMap((index) => [
        index,
        ...read(index).linked.filter((page) => page.startsWith(posix.dirname(index))),
      ]);
    const entries = [...new Set([...ordered, ...pages])].map((page) => {
      const [address, title, module] = [addressOf(page), read(page).article.title, `${MODULE}/${page}`].map(
        (text) => JSON.stringify(text),
      );
      return `{ address: ${address}, title: ${title}, load: () => import(${module}) }`;
    });
    return `export default [${entries.join(",\n")}];`;
  }

  function pageModule(page: string): string {
    const { article, files } = read(page);
    const imports = files.map(
      (file, index) => `import file${index} from ${JSON.stringify(`${file}?url`)};\n`,
    );
    return `${imports.join("")}export default ${JSON.stringify(article).replace(FILE_MARK, "file$1")};`;
  }

  return {
    name: "orrery-manual",
    resolveId: (id) => (id.startsWith(MODULE) ? `\0${id}` : undefined),
    load(id): string | undefined {
      if (id === `\0${MODULE}`) return contents();
      return id.startsWith(`\0${MODULE}/`) ? pageModule(id.slice(MODULE.length + 2)) : undefined;
    },
  };
}
