/** Finds what lies in an area, at a cost that goes by the area and not by the map. */
import { type Area, moved, type Space } from "../model/Space";
import type { Point } from "../model/types";

const CELL = 128;
const cellOf = (coordinate: number): number => Math.floor(coordinate / CELL);

export class Grid<Item extends Point> {
  /** By column, then by row. */
  readonly #cells: Item[][][] = [];

  constructor(items: Iterable<Item>) {
    for (const item of items) {
      const [x, y] = [cellOf(item.x), cellOf(item.y)];
      this.#cells[x] ??= [];
      this.#cells[x][y] ??= [];
      this.#cells[x][y].push(item);
    }
  }

  within({ lower, upper }: Area): Item[] {
    const found: Item[] = [];
    const lastColumn = Math.min(cellOf(upper.x), this.#cells.length - 1);
    for (let x = Math.max(0, cellOf(lower.x)); x <= lastColumn; x++) {
      const column = this.#cells[x] ?? [];
      const lastRow = Math.min(cellOf(upper.y), column.length - 1);
      for (let y = Math.max(0, cellOf(lower.y)); y <= lastRow; y++) {
        for (const item of column[y] ?? []) {
          if (item.x >= lower.x && item.x <= upper.x && item.y >= lower.y && item.y <= upper.y)
            found.push(item);
        }
      }
    }
    return found;
  }

  /** Also across the edges of a map that wraps. */
  withinAnyImage(space: Space, area: Area): Item[] {
    return space.shifts(area).flatMap((shift) => this.within(moved(area, shift)));
  }
}
