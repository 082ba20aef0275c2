/** Turns Markdown into a tree of elements, so that the client needs neither a parser nor `innerHTML`. */
import { type MarkedToken, marked, type Token, type Tokens } from "marked";
import type { Article, Markup } from "../src/manual/article.ts";

/** Gives the address of a link's target, or nothing if the client does not have it. */
export type Locate = (href: string) => string | undefined;

const element = (tag: string, children: Markup[], attributes = {}): Markup => ({ tag, attributes, children });
const textOf = (node: Markup): string =>
  typeof node === "string" ? node : node.children.map(textOf).join("");

export function toArticle(markdown: string, locate: Locate): Article {
  const article: Article = { title: "", sections: [], body: [] };
  const anchors = new Map<string, number>();

  /** As on GitHub, where the same files are read. */
  function anchorOf(title: string): string {
    const anchor = title
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-");
    const earlier = anchors.get(anchor) ?? 0;
    anchors.set(anchor, earlier + 1);
    return earlier > 0 ? `${anchor}-${earlier}` : anchor;
  }

  function heading({ depth, tokens }: Tokens.Heading): Markup {
    const children = all(tokens);
    const title = children.map(textOf).join("");
    const id = anchorOf(title);
    if (depth === 1) article.title = title;
    if (depth === 2) article.sections.push({ id, title });
    return element(`h${depth}`, children, { id });
  }

  function table({ header, rows }: Tokens.Table): Markup {
    const cell = ({ header, tokens, align }: Tokens.TableCell): Markup =>
      element(header ? "th" : "td", all(tokens), align ? { align } : {});
    const row = (cells: Tokens.TableCell[]): Markup => element("tr", cells.map(cell));
    const parts = [element("thead", [row(header)]), element("tbody", rows.map(row))];
    return element("div", [element("table", parts)], { class: "manual-table", tabindex: 0 });
  }

  function convert(token: MarkedToken): Markup | Markup[] {
    switch (token.type) {
      case "heading":
        return heading(token);
      case "table":
        return table(token);
      case "paragraph":
        return element("p", all(token.tokens));
      case "blockquote":
      case "strong":
      case "em":
      case "del":
        return element(token.type, all(token.tokens));
      case "list":
        return token.ordered
          ? element("ol", all(token.items), { start: token.start })
          : element("ul", all(token.items));
      case "list_item":
        return element("li", all(token.tokens));
      case "code":
        return element("pre", [element("code", [token.text])], { tabindex: 0 });
      case "codespan":
        return element("code", [token.text]);
      case "link": {
        const href = locate(token.href);
        return href ? element("a", all(token.tokens), { href }) : all(token.tokens);
      }
      case "image": {
        const src = locate(token.href);
        return src ? element("img", [], { src, alt: token.text, loading: "lazy" }) : token.text;
      }
      case "br":
      case "hr":
        return element(token.type, []);
      case "text":
        return token.tokens ? all(token.tokens) : token.text;
      case "escape":
      case "html":
        return token.text;
      default:
        return [];
    }
  }

  function all(tokens: Token[]): Markup[] {
    return tokens.flatMap((token) => convert(token as MarkedToken));
  }

  article.body = all(marked.lexer(markdown));
  return article;
}
