/** Draws the shapes of a hex map, in pixels. */
import type { LucideIcon } from "lucide-preact";
import type { Point } from "../../map/Camera";
import { seatColor, seatShape } from "../../ui/seats";
import { palette } from "./palette";
import { spriteOf } from "./sprites";

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** Clockwise from the top, so that side n lies between corners n and n + 1. */
const CORNERS = Array.from({ length: 7 }, (_, corner) => ({
  x: (Math.sin((corner * Math.PI) / 3) * 2) / Math.sqrt(3),
  y: (-Math.cos((corner * Math.PI) / 3) * 2) / Math.sqrt(3),
}));

export interface Stroke {
  color: string;
  width: number;
  dash?: number[];
}

export class Pen {
  readonly colors = palette.value;
  #fontSize = 0;

  /** The scale is half a hex's width. */
  constructor(
    readonly context: Context,
    readonly scale: number,
  ) {
    Object.assign(context, {
      lineCap: "round",
      lineJoin: "round",
      textAlign: "center",
      textBaseline: "middle",
    });
  }

  /** A point that is so many half widths of a hex away. */
  beside({ x, y }: Point, east: number, south: number): Point {
    return { x: x + east * this.scale, y: y + south * this.scale };
  }

  corners(middle: Point, size = 1): Point[] {
    return CORNERS.map(({ x, y }) => this.beside(middle, x * size, y * size));
  }

  fill(points: readonly Point[], color: string): void {
    this.#trace(points);
    this.context.fillStyle = color;
    this.context.fill();
  }

  line(points: readonly Point[], { color, width, dash }: Stroke): void {
    const { context } = this;
    this.#trace(points);
    context.strokeStyle = color;
    context.lineWidth = width;
    if (dash) context.setLineDash(dash);
    context.stroke();
    if (dash) context.setLineDash([]);
  }

  /** Begins and ends short of the middles of its hexes, whose icons stay in sight. */
  arrow(points: readonly Point[], stroke: Stroke): void {
    const [first, second, before, last] = [points[0], points[1], points.at(-2), points.at(-1)];
    if (!first || !second || !before || !last) return;
    const toward = (from: Point, to: Point, pixels: number): Point => {
      const part = pixels / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
      return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
    };
    const [gap, head] = [this.scale * 0.62, Math.min(4 + 2 * stroke.width, this.scale * 0.55)];
    const [tip, neck] = [toward(last, before, gap), toward(last, before, gap + head)];
    const wing = { x: (tip.y - neck.y) * 0.55, y: (neck.x - tip.x) * 0.55 };
    const shaft = [toward(first, second, gap), ...points.slice(1, -1), neck];
    const point = [
      tip,
      { x: neck.x + wing.x, y: neck.y + wing.y },
      { x: neck.x - wing.x, y: neck.y - wing.y },
      tip,
    ];
    this.line(shaft, { ...stroke, color: this.colors.halo, width: stroke.width + 2 });
    this.line(point, { color: this.colors.halo, width: 2 });
    this.line(shaft, stroke);
    this.fill(point, stroke.color);
  }

  disc({ x, y }: Point, radius: number, color: string): void {
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
    this.context.fillStyle = color;
    this.context.fill();
  }

  icon({ x, y }: Point, icon: LucideIcon, size: number, color = this.colors.ink): void {
    this.context.drawImage(spriteOf(icon, color, size), x - size / 2, y - size / 2, size, size);
  }

  text({ x, y }: Point, text: string, size: number, color = this.colors.ink): void {
    if (this.#fontSize !== size) this.context.font = `600 ${size}px "Inter Variable", system-ui, sans-serif`;
    this.#fontSize = size;
    this.context.fillStyle = color;
    this.context.fillText(text, x, y);
  }

  /** Text on a plate, for where the ground may be of any colour. */
  label(at: Point, text: string, color: string): void {
    const half = text.length * 2.7;
    this.line(
      [
        { x: at.x - half, y: at.y },
        { x: at.x + half, y: at.y },
      ],
      { color: this.colors.halo, width: 15 },
    );
    this.text(at, text, 10.5, color);
  }

  seatMark({ x, y }: Point, seat: number, radius: number): void {
    const { context } = this;
    const shape = new Path2D(seatShape(seat));
    context.save();
    context.transform(radius, 0, 0, radius, x, y);
    Object.assign(context, {
      strokeStyle: this.colors.halo,
      lineWidth: 2 / radius,
      fillStyle: seatColor(seat),
    });
    context.stroke(shape);
    context.fill(shape);
    context.restore();
  }

  #trace(points: readonly Point[]): void {
    this.context.beginPath();
    for (const { x, y } of points) this.context.lineTo(x, y);
  }
}
