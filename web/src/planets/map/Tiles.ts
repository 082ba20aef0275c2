/** The ground as pictures, so that a crowded view costs no more to move than an empty one. */
import { drawGround } from "./ground";
import { Pen } from "./Pen";
import type { Scene } from "./Scene";
import { hiddenLayers, palette } from "./style";

/** In the screen's own pixels. */
const SIDE = 512;
/** Tiles are kept for so many screens. */
const SCREENS = 6;

export class Tiles {
  /** The one that was used longest ago comes first. */
  readonly #kept = new Map<string, HTMLCanvasElement>();
  #look = "";

  constructor(private readonly scene: Scene) {}

  draw(pen: Pen): void {
    const look = `${palette.value.space} ${hiddenLayers.value} ${devicePixelRatio}`;
    if (look !== this.#look) this.#kept.clear();
    this.#look = look;

    // Two sizes for each doubling, so that a tile is never stretched by more than a fifth.
    const scale = 2 ** (Math.round(2 * Math.log2(pen.scale)) / 2);
    const span = SIDE / devicePixelRatio / scale;
    const { lower, upper } = pen.area;
    const snapped = (pixels: number): number => Math.round(pixels * devicePixelRatio) / devicePixelRatio;
    let drawn = 0;
    for (let column = Math.floor(lower.x / span); column * span < upper.x; column++) {
      for (let row = Math.floor(lower.y / span); row * span < upper.y; row++) {
        const from = pen.at({ x: column * span, y: (row + 1) * span });
        const to = pen.at({ x: (column + 1) * span, y: row * span });
        const [x, y] = [snapped(from.x), snapped(from.y)];
        pen.context.drawImage(this.#tile(column, row, scale), x, y, snapped(to.x) - x, snapped(to.y) - y);
        drawn++;
      }
    }
    for (const key of [...this.#kept.keys()].slice(0, -SCREENS * drawn)) this.#kept.delete(key);
  }

  #tile(column: number, row: number, scale: number): HTMLCanvasElement {
    const key = `${column} ${row} ${scale}`;
    const tile = this.#kept.get(key) ?? this.#paint(column, row, scale);
    this.#kept.delete(key);
    this.#kept.set(key, tile);
    return tile;
  }

  #paint(column: number, row: number, scale: number): HTMLCanvasElement {
    const tile = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
    const context = tile.getContext("2d", { alpha: false });
    const span = SIDE / devicePixelRatio / scale;
    const lower = { x: column * span, y: row * span };
    if (context) {
      context.scale(devicePixelRatio, devicePixelRatio);
      drawGround(
        new Pen(context, { lower, upper: { x: lower.x + span, y: lower.y + span } }, scale),
        this.scene,
      );
    }
    return tile;
  }
}
