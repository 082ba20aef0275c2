/** Draws an area of the map on a canvas, whose top left corner is the area's north-west. */
import { type Area, moved, type Space, widened } from "../model/Space";
import type { Point } from "../model/types";

export const TURN = 2 * Math.PI;

export class Pen {
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly area: Area,
    /** Pixels for a light year. */
    readonly scale: number,
  ) {}

  get size(): Point {
    return this.at({ x: this.area.upper.x, y: this.area.lower.y });
  }

  /** Marks shrink when the view is wide, and grow a little when it is close. */
  get zoom(): number {
    return Math.max(0.42, Math.min(1.3, 0.92 * Math.sqrt(this.scale)));
  }

  at({ x, y }: Point): Point {
    return { x: (x - this.area.lower.x) * this.scale, y: (this.area.upper.y - y) * this.scale };
  }

  /** The area, and so many pixels around it. */
  around(pixels: number): Area {
    return widened(this.area, pixels / this.scale);
  }

  sees({ x, y }: Point, radius: number): boolean {
    const { lower, upper } = this.area;
    return x + radius >= lower.x && x - radius <= upper.x && y + radius >= lower.y && y - radius <= upper.y;
  }

  /** One pen for each image of the map within `reach` of the area. */
  images(space: Space, reach: number): Pen[] {
    const shifts = space.shifts(widened(this.area, reach));
    return shifts.map((shift) => new Pen(this.context, moved(this.area, shift), this.scale));
  }

  /** Begins a path. The radius is in pixels. */
  circle(centre: Point, radius: number): void {
    const { x, y } = this.at(centre);
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, TURN);
  }

  /** Adds to the path. */
  line(points: readonly Point[]): void {
    points.forEach((point, index) => {
      const { x, y } = this.at(point);
      this.context[index === 0 ? "moveTo" : "lineTo"](x, y);
    });
  }

  fill(color: string, alpha = 1): void {
    const { context } = this;
    context.fillStyle = color;
    context.globalAlpha = alpha;
    context.fill();
    context.globalAlpha = 1;
  }

  stroke(color: string, width = 1, dash: number[] = [], alpha = 1): void {
    const { context } = this;
    context.strokeStyle = color;
    context.lineWidth = width;
    context.globalAlpha = alpha;
    context.setLineDash(dash);
    context.stroke();
    context.setLineDash([]);
    context.globalAlpha = 1;
  }
}

/** The point so far from `from`, at a heading in degrees clockwise from north. */
export function ahead(from: Point, heading: number, distance: number): Point {
  const angle = (heading / 360) * TURN;
  return { x: from.x + distance * Math.sin(angle), y: from.y + distance * Math.cos(angle) };
}
