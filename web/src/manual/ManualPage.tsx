/** The manuals: a list of their pages, and each page beside that list. */
import pages from "virtual:manual";
import { type ComponentChild, h, type VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import { useRequest } from "../api/useRequest";
import { RULESETS } from "../games/rulesets";
import { Loaded } from "../ui/Loaded";
import { Card, NotFound, Page } from "../ui/Page";
import { isPhone } from "../ui/theme";
import { useTitle } from "../ui/useTitle";
import type { Article, Listed, Markup } from "./article";
import "./manual.css";

const GENERAL = "Orrery";
const BOOKS = [...RULESETS.map(({ label }) => label), GENERAL];

function bookOf({ address }: Listed): string {
  return RULESETS.find(({ value }) => address.split("/")[2] === value)?.label ?? GENERAL;
}

function show(node: Markup): ComponentChild {
  if (typeof node === "string") return node;
  const isFile = `${node.attributes.href}`.startsWith("/assets/");
  return h(node.tag, { ...node.attributes, download: isFile || undefined }, ...node.children.map(show));
}

export default function ManualPage(): VNode {
  const { path } = useLocation();
  const page = pages.find(({ address }) => address === path);
  if (page) return <Reading key={path} page={page} />;
  if (path !== "/manual") return <NotFound />;
  return (
    <Page title="Manual" about="The rules of both games, and how games are run here.">
      <div class="columns manual-books">
        {BOOKS.map((book) => (
          <Card key={book} title={book}>
            <Contents book={book} />
          </Card>
        ))}
      </div>
    </Page>
  );
}

function Contents({
  book,
  open,
  sections,
}: {
  book: string;
  open?: Listed;
  sections?: Article["sections"];
}): VNode {
  return (
    <ul class="plain manual-contents">
      {pages
        .filter((page) => bookOf(page) === book)
        .map((page) => (
          <li key={page.address}>
            <a href={page.address} aria-current={page === open ? "page" : undefined}>
              {page.title}
            </a>
            {page === open && (
              <ul class="plain">
                {sections?.map(({ id, title }) => (
                  <li key={id}>
                    <a href={`#${id}`}>{title}</a>
                  </li>
                ))}
              </ul>
            )}
          </li>
        ))}
    </ul>
  );
}

function Reading({ page }: { page: Listed }): VNode {
  const request = useRequest(async () => (await page.load()).default, []);
  const { url } = useLocation();
  useTitle(page.title);
  useEffect(() => document.getElementById(location.hash.slice(1))?.scrollIntoView(), [request.value, url]);
  return (
    <div class="page manual">
      <nav aria-label="Manual">
        <details open={!isPhone.value}>
          <summary>{bookOf(page)}: contents</summary>
          <Contents book={bookOf(page)} open={page} sections={request.value?.sections} />
          <a href="/manual">All manuals</a>
        </details>
      </nav>
      <article>
        <Loaded request={request}>{({ body }) => body.map(show)}</Loaded>
      </article>
    </div>
  );
}
