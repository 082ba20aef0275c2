/** Writes labels where nothing is yet, and leaves out those for which there is no room. */
import type { Point } from "../model/types";
import type { Pen } from "./Pen";
import { font, palette } from "./style";

export interface Label {
  /** On the canvas. */
  at: Point;
  /** How far from there the mark reaches. */
  gap: number;
  lines: string[];
  color: string;
  /** It stands on a plate, and is drawn even where there is no room. */
  isUrgent?: boolean;
  /** It keeps as far from this point of the canvas as it can. */
  avoids?: Point;
}

const CELL = 4;
const LINE = 13;
const PADDING = 5;

export class Labels {
  readonly #context: CanvasRenderingContext2D;
  readonly #columns: number;
  readonly #rows: number;
  readonly #taken: Uint8Array;

  constructor({ context, size }: Pen) {
    this.#context = context;
    this.#columns = Math.ceil(size.x / CELL);
    this.#rows = Math.ceil(size.y / CELL);
    this.#taken = new Uint8Array(this.#columns * this.#rows);
    context.font = font(11.5);
    context.textAlign = "center";
    context.textBaseline = "middle";
  }

  /** Keeps labels off a box, given by its top left corner. */
  reserve(corner: Point, width: number, height: number): void {
    for (const [from, to] of this.#runs(corner, width, height)) this.#taken.fill(1, from, to);
  }

  /** Says whether it was written. */
  write({ at: { x, y }, gap, lines, color, isUrgent, avoids }: Label): boolean {
    const context = this.#context;
    const padding = isUrgent ? PADDING : 0;
    const width = Math.max(...lines.map((line) => context.measureText(line).width)) + 2 * padding;
    const height = lines.length * LINE + padding;
    const away = gap + CELL;
    const corners = [
      { x: x - width / 2, y: y + away },
      { x: x + away, y: y - height / 2 },
      { x: x - away - width, y: y - height / 2 },
      { x: x - width / 2, y: y - away - height },
    ];
    if (x < 0 || y < 0 || x > this.#columns * CELL || y > this.#rows * CELL) return false;
    const room = (it: Point): number =>
      Math.hypot(it.x + width / 2 - (avoids?.x ?? 0), it.y + height / 2 - (avoids?.y ?? 0));
    if (avoids) corners.sort((a, b) => room(b) - room(a));
    const free = corners.find((corner) => this.#isFree(corner, width, height));
    const corner = free ?? (isUrgent ? corners[0] : undefined);
    if (!corner) return false;
    if (isUrgent) {
      corner.x = Math.max(0, Math.min(corner.x, this.#columns * CELL - width));
      context.beginPath();
      context.roundRect(corner.x, corner.y, width, height, PADDING);
      context.fillStyle = `${palette.value.grid}ee`;
      context.fill();
    }
    this.reserve(corner, width, height);
    lines.forEach((line, index) => {
      context.fillStyle = index === 0 ? color : palette.value[isUrgent ? "text" : "faintText"];
      context.fillText(line, corner.x + width / 2, corner.y + padding / 2 + (index + 0.5) * LINE);
    });
    return true;
  }

  #isFree(corner: Point, width: number, height: number): boolean {
    return this.#runs(corner, width, height).every(
      ([from, to]) => !this.#taken.subarray(from, to).includes(1),
    );
  }

  /** The cells under a box, row by row. */
  #runs({ x, y }: Point, width: number, height: number): [from: number, to: number][] {
    const column = (pixels: number): number => Math.max(0, Math.min(this.#columns, pixels));
    const [first, last] = [column(Math.floor(x / CELL)), column(Math.ceil((x + width) / CELL))];
    const runs: [number, number][] = [];
    for (
      let row = Math.max(0, Math.floor(y / CELL));
      row < Math.min(this.#rows, (y + height) / CELL);
      row++
    ) {
      runs.push([row * this.#columns + first, row * this.#columns + last]);
    }
    return runs;
  }
}
