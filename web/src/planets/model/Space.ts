/** The geometry of a map whose edges may join. */
import type { Schema } from "../../api/client";
import type { Point } from "./types";

/** In light years, with y growing northward. */
export type Area = Schema<"PlanetsRectangle">;

export function around({ x, y }: Point, reach: number): Area {
  return { lower: { x: x - reach, y: y - reach }, upper: { x: x + reach, y: y + reach } };
}

export function widened({ lower, upper }: Area, by: number): Area {
  return { lower: { x: lower.x - by, y: lower.y - by }, upper: { x: upper.x + by, y: upper.y + by } };
}

export function moved({ lower, upper }: Area, { x, y }: Point): Area {
  return { lower: { x: lower.x + x, y: lower.y + y }, upper: { x: upper.x + x, y: upper.y + y } };
}

export class Space {
  readonly map: Area;
  readonly wraps: boolean;
  readonly size: Point;

  constructor({ map, wraps }: Schema<"PlanetsSpace">) {
    this.map = map;
    this.wraps = wraps;
    this.size = { x: map.upper.x - map.lower.x, y: map.upper.y - map.lower.y };
  }

  /** The image of `point` that is nearest to `from`. */
  near(from: Point, point: Point): Point {
    if (!this.wraps) return point;
    const along = (axis: keyof Point): number => {
      const laps = (point[axis] - from[axis]) / this.size[axis];
      return point[axis] - Math.sign(laps) * Math.ceil(Math.abs(laps) - 0.5) * this.size[axis];
    };
    return { x: along("x"), y: along("y") };
  }

  distance(from: Point, to: Point): number {
    const { x, y } = this.near(from, to);
    return Math.hypot(x - from.x, y - from.y);
  }

  /** The nearest whole point of the map. */
  place(point: Point): Point {
    const along = (axis: keyof Point): number => {
      const whole = Math.round(point[axis]);
      const laps = Math.floor((whole - this.map.lower[axis]) / this.size[axis]);
      return this.wraps ? whole - laps * this.size[axis] : Math.max(0, whole);
    };
    return { x: along("x"), y: along("y") };
  }

  /** A line from `start` through the points, each leg the short way. */
  unfold(start: Point, points: readonly Point[]): Point[] {
    let last = start;
    return points.map((point) => {
      last = this.near(last, point);
      return last;
    });
  }

  /** What to add to a point of that area to get into each image of the map that it touches. */
  shifts(area: Area): Point[] {
    if (!this.wraps) return [{ x: 0, y: 0 }];
    const along = (axis: keyof Point): number[] => {
      const lap = (at: Point): number => Math.floor((at[axis] - this.map.lower[axis]) / this.size[axis]);
      const first = lap(area.lower);
      return Array.from(
        { length: lap(area.upper) - first + 1 },
        (_, step) => -(first + step) * this.size[axis],
      );
    };
    return along("x").flatMap((x) => along("y").map((y) => ({ x, y })));
  }

  byDistance<Item extends Point>(from: Point, items: readonly Item[]): Item[] {
    const measured = items.map((item) => ({ item, distance: this.distance(from, item) }));
    return measured.sort((a, b) => a.distance - b.distance).map(({ item }) => item);
  }
}
