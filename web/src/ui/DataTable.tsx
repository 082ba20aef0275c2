/** A table whose rows can be sorted and ticked. */
import { ChevronDown, ChevronUp } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "./Button";
import { count } from "./format";
import "./DataTable.css";

type Key = string | number;
type Sortable = string | number | undefined | null;

export interface Column<Row> {
  label: string;
  /** What the column sorts by, and shows unless it has a `cell`. */
  value?(row: Row): Sortable;
  cell?(row: Row): ComponentChildren;
  numeric?: boolean;
  /** Explains a short label. */
  about?: string;
}

interface Props<Row> {
  label: string;
  rows: readonly Row[];
  columns: readonly Column<Row>[];
  keyOf(row: Row): Key;
  /** With it, rows can be ticked for a bulk edit; Shift ticks a range. */
  selection?: { keys: ReadonlySet<Key>; onChange(keys: Set<Key>): void; nameOf(row: Row): string };
}

/** A screenful. Each row slows every edit, so the others come as they are scrolled to. */
const FIRST_ROWS = 40;
const COLLATOR = new Intl.Collator(undefined, { numeric: true });

/** What is unknown comes last in either direction. */
function compare(a: Sortable, b: Sortable, direction: number): number {
  if (a == null || b == null) return Number(a == null) - Number(b == null);
  return (
    direction * (typeof a === "number" && typeof b === "number" ? a - b : COLLATOR.compare(`${a}`, `${b}`))
  );
}

function cellOf<Row>(column: Column<Row>, row: Row): ComponentChildren {
  if (column.cell) return column.cell(row);
  const value = column.value?.(row);
  return typeof value === "number" ? count(value) : value;
}

/** Shows more rows when it comes into sight, or is pressed by someone who does not scroll. */
function More({ left, show }: { left: number; show(): void }): VNode {
  const place = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => entries.some((it) => it.isIntersecting) && show());
    if (place.current) observer.observe(place.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div class="more-rows" ref={place}>
      <Button look="quiet" onClick={show}>
        Show more ({count(left)} left)
      </Button>
    </div>
  );
}

export function DataTable<Row>({ label, rows, columns, keyOf, selection }: Props<Row>): VNode {
  const [sort, setSort] = useState<{ by: string; direction: number }>();
  const [limit, setLimit] = useState(FIRST_ROWS);
  const lastTicked = useRef(0);

  const sortValue = columns.find((column) => column.label === sort?.by)?.value;
  const sorted =
    sort && sortValue ? rows.toSorted((a, b) => compare(sortValue(a), sortValue(b), sort.direction)) : rows;
  const isTicked = (row: Row): boolean => selection?.keys.has(keyOf(row)) ?? false;
  const areAllTicked = rows.length > 0 && rows.every(isTicked);

  function tick(some: readonly Row[], isOn: boolean): void {
    const keys = new Set(selection?.keys);
    for (const row of some) keys[isOn ? "add" : "delete"](keyOf(row));
    selection?.onChange(keys);
  }

  function tickRow(row: Row, index: number, isRange: boolean): void {
    const from = isRange ? lastTicked.current : index;
    tick(sorted.slice(Math.min(from, index), Math.max(from, index) + 1), !isTicked(row));
    lastTicked.current = index;
  }

  function heading({ label: by, value, numeric, about }: Column<Row>): VNode {
    const direction = sort?.by === by ? sort.direction : 0;
    const Arrow = direction > 0 ? ChevronUp : ChevronDown;
    return (
      <th
        key={by}
        scope="col"
        class={numeric ? "number" : undefined}
        title={about}
        aria-sort={direction ? (direction > 0 ? "ascending" : "descending") : undefined}
      >
        {value ? (
          <button type="button" onClick={() => setSort({ by, direction: -direction || (numeric ? -1 : 1) })}>
            {by}
            {direction !== 0 && <Arrow size={13} aria-hidden />}
          </button>
        ) : (
          by
        )}
      </th>
    );
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="data-table" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {selection && (
              <th class="tick">
                <input
                  type="checkbox"
                  aria-label="Select all"
                  checked={areAllTicked}
                  onChange={() => tick(rows, !areAllTicked)}
                />
              </th>
            )}
            {columns.map(heading)}
          </tr>
        </thead>
        <tbody>
          {sorted.slice(0, limit).map((row, index) => (
            <tr key={keyOf(row)} class={isTicked(row) ? "ticked" : undefined}>
              {selection && (
                <td class="tick">
                  <input
                    type="checkbox"
                    aria-label={`Select ${selection.nameOf(row)}`}
                    checked={isTicked(row)}
                    onClick={(event) => tickRow(row, index, event.shiftKey)}
                  />
                </td>
              )}
              {columns.map((column) => (
                <td key={column.label} class={column.numeric ? "number" : undefined}>
                  {cellOf(column, row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > limit && (
        <More key={limit} left={rows.length - limit} show={() => setLimit(2 * limit)} />
      )}
    </section>
  );
}
