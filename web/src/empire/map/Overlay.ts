/** Draws what lies above the ground, on every copy of the world that is in sight. */
import type { Box, Camera, Point } from "../../map/Camera";
import { type Grid, pointOf, ROW } from "../Grid";
import type { Position } from "../types";
import type { Pen, Stroke } from "./Pen";

export const DOTTED = [2, 6];

export class Overlay {
  readonly #sight: Box;

  constructor(
    readonly pen: Pen,
    private readonly grid: Grid,
    private readonly camera: Camera,
  ) {
    this.#sight = camera.sight(2 * pen.scale);
  }

  /** The places must not have been wrapped one by one. */
  shape(places: readonly Position[], draw: (points: Point[]) => void): void {
    const points = places.map(pointOf);
    const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
    const { left, top, right, bottom } = this.#sight;
    const shifts = (values: number[], from: number, to: number, span: number): number[] => {
      const first = Math.ceil((from - Math.max(...values)) / span);
      const length = Math.floor((to - Math.min(...values)) / span) - first + 1;
      return Array.from({ length }, (_, index) => (first + index) * span);
    };
    for (const east of shifts(xs, left, right, this.grid.width)) {
      for (const south of shifts(ys, top, bottom, this.grid.height * ROW)) {
        draw(points.map(({ x, y }) => this.camera.toScreen({ x: x + east, y: y + south })));
      }
    }
  }

  at(place: Position, draw: (middle: Point) => void): void {
    this.shape([place], ([middle]) => middle && draw(middle));
  }

  outline(place: Position, stroke: Stroke): void {
    this.at(place, (middle) => this.pen.line(this.pen.corners(middle, 0.97), stroke));
  }

  /** Along a trail, with a label half way. */
  trail(places: readonly Position[], stroke: Stroke, label?: string): void {
    if (places.length < 2) return;
    this.shape(places, (points) => {
      this.pen.arrow(points, stroke);
      const [a, b] = points.slice(Math.floor(points.length / 2) - 1);
      if (!label || !a || !b || this.pen.scale < 16) return;
      this.pen.label({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 - 13 }, label, stroke.color);
    });
  }

  /** By the shortest way round the world. */
  arrow(from: Position, to: Position, stroke: Stroke, label?: string): void {
    this.trail([from, this.grid.wrap(to, from)], stroke, label);
  }
}
