/** The geometry of a hex world that wraps both ways. */
import type { Point } from "../map/Camera";
import type { Direction, Position } from "./types";

/** A hex is 2 of the map's units wide, and its rows lie this far apart. */
export const ROW = Math.sqrt(3);
export const LONGEST_PATH = 30;

/** Clockwise from the north-east. */
export const DIRECTIONS: readonly Direction[] = ["u", "j", "n", "b", "g", "y"];
const STEPS: Record<Direction, [number, number]> = {
  u: [1, -1],
  j: [2, 0],
  n: [1, 1],
  b: [-1, 1],
  g: [-2, 0],
  y: [-1, -1],
};

export interface Route {
  to: Position;
  path: string;
  cost: number;
}

export const modulo = (value: number, span: number): number => ((value % span) + span) % span;
export const pointOf = ([x = 0, y = 0]: Position): Point => ({ x, y: y * ROW });

export function step([x = 0, y = 0]: Position, direction: Direction): Position {
  const [east, south] = STEPS[direction];
  return [x + east, y + south];
}

export const neighbors = (at: Position): Position[] => DIRECTIONS.map((direction) => step(at, direction));

/** The start and every sector that the path enters, without wrapping. */
export function walk(from: Position, path: string): Position[] {
  const trail = [from];
  for (const direction of path) trail.push(step(trail.at(-1) ?? from, direction as Direction));
  return trail;
}

export const endOf = (from: Position, path: string): Position => walk(from, path).at(-1) ?? from;

export function reversed(path: string): string {
  const opposite = (letter: string): string | undefined =>
    DIRECTIONS[(DIRECTIONS.indexOf(letter as Direction) + 3) % 6];
  return [...path].reverse().map(opposite).join("");
}

/** The hex in which a point lies, without wrapping. */
export function hexAt(point: Point): Position {
  const inRow = (y: number): Position => [2 * Math.round((point.x - y) / 2) + y, y];
  const gap = (at: Position): number => Math.hypot(pointOf(at).x - point.x, pointOf(at).y - point.y);
  const row = Math.floor(point.y / ROW);
  const [above, below] = [inRow(row), inRow(row + 1)];
  return gap(above) <= gap(below) ? above : below;
}

export class Grid {
  constructor(
    readonly width: number,
    readonly height: number,
  ) {}

  /** The same for all the coordinates of one sector. */
  key([x = 0, y = 0]: Position): number {
    return modulo(y, this.height) * this.width + modulo(x, this.width);
  }

  same(a: Position | null | undefined, b: Position | null | undefined): boolean {
    return a && b ? this.key(a) === this.key(b) : !a && !b;
  }

  /** Of a sector's coordinates, those nearest to a place: by default the ones that views use. */
  wrap([x = 0, y = 0]: Position, [nearX = 0, nearY = 0]: Position = []): Position {
    const around = (value: number, middle: number, span: number): number =>
      middle + modulo(value - middle + span / 2, span) - span / 2;
    return [around(x, nearX, this.width), around(y, nearY, this.height)];
  }

  distance(from: Position, to: Position): number {
    const [x = 0, y = 0] = from;
    const [toX = 0, toY = 0] = this.wrap(to, from);
    const [across, down] = [Math.abs(toX - x), Math.abs(toY - y)];
    return down + Math.max(0, (across - down) / 2);
  }

  isInArea([x = 0, y = 0]: Position, [west = 0, north = 0, east = 0, south = 0]: number[]): boolean {
    const isBetween = (value: number, first: number, last: number, span: number): boolean =>
      last - first >= span || modulo(value - first, span) <= modulo(last - first, span);
    return isBetween(x, west, east, this.width) && isBetween(y, north, south, this.height);
  }

  /** The area with these corners, which must not have been wrapped. */
  areaBetween([x1 = 0, y1 = 0]: Position, [x2 = 0, y2 = 0]: Position): number[] {
    const [west = 0, north = 0] = this.wrap([Math.min(x1, x2), Math.min(y1, y2)]);
    return [west, north, west + Math.abs(x2 - x1), north + Math.abs(y2 - y1)];
  }

  /** The cheapest path to each sector that a path can reach, by key. What has no cost cannot be entered. */
  routes(from: Position, costOf: (at: Position) => number | undefined): Map<number, Route> {
    let frontier: Route[] = [{ to: from, path: "", cost: 0 }];
    const best = new Map(frontier.map((route) => [this.key(from), route]));
    for (let length = 0; length < LONGEST_PATH; length++) {
      const reached = new Map<number, Route>();
      for (const route of frontier) {
        for (const direction of DIRECTIONS) {
          const to = step(route.to, direction);
          const [key, cost] = [this.key(to), route.cost + (costOf(to) ?? Infinity)];
          if (cost >= (best.get(key)?.cost ?? Infinity)) continue;
          const longer = { to, path: route.path + direction, cost };
          best.set(key, longer);
          reached.set(key, longer);
        }
      }
      frontier = [...reached.values()];
    }
    return best;
  }
}
