/** All that lies within reach of some sources, split among their owners by who is nearest. */
import { type Area, around, moved, type Space, widened } from "../model/Space";
import type { Point } from "../model/types";
import { Grid } from "./Grid";

export interface Source extends Point {
  owner: number;
}

/** `isBorder` is about the edge that leads to the next corner. */
export interface Corner extends Point {
  isBorder: boolean;
}

export interface Cell {
  owner: number;
  corners: Corner[];
}

const CORNERS = 40;
const FIRST_SEARCH = 128;

/** Cuts off what is nearer to `other` than to `centre`. */
function cut(corners: Corner[], centre: Point, other: Point, isBorder: boolean): Corner[] {
  const [dx, dy] = [other.x - centre.x, other.y - centre.y];
  const beyond = ({ x, y }: Point): number =>
    (x - centre.x) * dx + (y - centre.y) * dy - (dx * dx + dy * dy) / 2;
  if (corners.every((corner) => beyond(corner) <= 0)) return corners;
  const kept: Corner[] = [];
  corners.forEach((from, index) => {
    const to = corners[(index + 1) % corners.length] ?? from;
    const [here, there] = [beyond(from), beyond(to)];
    if (here <= 0) kept.push(from);
    if (here <= 0 === there <= 0) return;
    const share = here / (here - there);
    const [x, y] = [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share];
    kept.push({ x, y, isBorder: here <= 0 ? isBorder : from.isBorder });
  });
  return kept;
}

export class Region {
  readonly #sources: Grid<Source>;
  /** Worked out when they first come into sight. */
  readonly #cells = new Map<Source, Cell>();

  constructor(
    private readonly space: Space,
    sources: readonly Source[],
    readonly reach: number,
  ) {
    this.#sources = new Grid(sources);
  }

  cells(area: Area): Cell[] {
    return this.#sources.within(widened(area, this.reach)).map((source) => {
      const cell = this.#cells.get(source) ?? this.#cellOf(source);
      this.#cells.set(source, cell);
      return cell;
    });
  }

  #cellOf(source: Source): Cell {
    const { space, reach } = this;
    let corners = Array.from({ length: CORNERS }, (_, index) => {
      const angle = (2 * Math.PI * index) / CORNERS;
      return { x: source.x + reach * Math.cos(angle), y: source.y + reach * Math.sin(angle), isBorder: true };
    });
    // Only a source within twice the cell's radius can cut it, and the near ones soon make that small.
    const radius = (): number =>
      Math.max(...corners.map(({ x, y }) => Math.hypot(x - source.x, y - source.y)));
    for (let searched = 0; searched < 2 * radius(); ) {
      const next = Math.max(FIRST_SEARCH, 2 * searched);
      const area = around(source, next);
      for (const shift of space.shifts(area)) {
        for (const other of this.#sources.within(moved(area, shift))) {
          const image = { x: other.x - shift.x, y: other.y - shift.y };
          const isNew = Math.max(Math.abs(image.x - source.x), Math.abs(image.y - source.y)) > searched;
          if (isNew) corners = cut(corners, source, image, other.owner !== source.owner);
        }
      }
      searched = next;
    }
    return { owner: source.owner, corners };
  }
}
