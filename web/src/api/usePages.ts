/** Lists that the server gives a page at a time. */
import { useState } from "preact/hooks";
import { type Answer, ok, type Schema } from "./client";
import { type Request, useRequest } from "./useRequest";

type Cursor = Schema<"Cursor">;
type Fetch<Page> = (cursor: Cursor | undefined) => Promise<Answer<Page>>;
interface Continued {
  next_cursor: Cursor | null;
}

export interface Pages<Page> extends Request<Page[]> {
  /** Absent once the last page is there. */
  more?(): void;
}

export async function readPages<Page extends Continued>(
  fetch: Fetch<Page>,
  most = Infinity,
): Promise<Page[]> {
  const pages: Page[] = [];
  let cursor: Cursor | undefined;
  do {
    const page: Page = await ok(fetch(cursor));
    pages.push(page);
    cursor = page.next_cursor ?? undefined;
  } while (cursor !== undefined && pages.length < most);
  return pages;
}

/** Each load starts from the first page, so what is new or gone leaves no gap and no double. */
export function usePages<Page extends Continued>(
  fetch: Fetch<Page>,
  inputs: readonly unknown[],
): Pages<Page> {
  const [wanted, setWanted] = useState(1);
  const request = useRequest(() => readPages(fetch, wanted), [wanted, ...inputs]);
  const hasMore = request.value?.at(-1)?.next_cursor != null;
  return { ...request, more: hasMore ? () => setWanted(wanted + 1) : undefined };
}
