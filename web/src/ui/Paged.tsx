/** The items of the pages that have come, and a button for the next. */
import type { ComponentChildren, VNode } from "preact";
import type { Pages } from "../api/usePages";
import { Button } from "./Button";
import { Empty, Loaded } from "./Loaded";

interface Props<Page, Item> {
  pages: Pages<Page>;
  items(page: Page): Item[];
  /** Shown if there are none. */
  empty: ComponentChildren;
  children(items: Item[]): ComponentChildren;
}

export function Paged<Page, Item>({ pages, items, empty, children }: Props<Page, Item>): VNode {
  return (
    <Loaded request={pages}>
      {(loaded) => {
        const all = loaded.flatMap(items);
        return (
          <>
            {all.length > 0 ? children(all) : <Empty>{empty}</Empty>}
            {pages.more && <Button onClick={pages.more}>Show more</Button>}
          </>
        );
      }}
    </Loaded>
  );
}
