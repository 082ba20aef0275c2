/** Panning and zooming, for both maps. */
import { signal } from "@preact/signals";
import { select } from "d3-selection";
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity } from "d3-zoom";

/** In the map's own units, with y growing downward. */
export interface Point {
  x: number;
  y: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** How near the edge, in pixels, a place may be and still count as in sight. */
const EDGE = 48;

/** Which part of a map is in sight. Whatever reads it is drawn again when it moves. */
export class Camera {
  /** The canvas, in CSS pixels. */
  readonly size = signal({ width: 0, height: 0 });
  readonly #transform = signal<ZoomTransform>(zoomIdentity);
  readonly #gestures = zoom<HTMLCanvasElement, unknown>();
  #canvas?: HTMLCanvasElement;

  /** A scale is in pixels for one of the map's units. */
  constructor(start: Point & { scale: number }, scales: [least: number, most: number]) {
    this.#gestures.scaleExtent(scales).clickDistance(5);
    this.#gestures.on("zoom", ({ transform }: D3ZoomEvent<HTMLCanvasElement, unknown>) => {
      this.#transform.value = transform;
    });
    this.centreOn(start, start.scale);
  }

  get scale(): number {
    return this.#transform.value.k;
  }

  get centre(): Point {
    const { width, height } = this.size.value;
    return this.toMap({ x: width / 2, y: height / 2 });
  }

  /** What is in sight, and a margin in pixels around it. */
  sight(margin = 0): Box {
    const { width, height } = this.size.value;
    const from = this.toMap({ x: -margin, y: -margin });
    const to = this.toMap({ x: width + margin, y: height + margin });
    return { left: from.x, top: from.y, right: to.x, bottom: to.y };
  }

  toScreen({ x, y }: Point): Point {
    const transform = this.#transform.value;
    return { x: transform.applyX(x), y: transform.applyY(y) };
  }

  toMap({ x, y }: Point): Point {
    const transform = this.#transform.value;
    return { x: transform.invertX(x), y: transform.invertY(y) };
  }

  centreOn({ x, y }: Point, scale = this.scale): void {
    const { width, height } = this.size.peek();
    const [least, most] = this.#gestures.scaleExtent();
    const bounded = Math.max(least, Math.min(most, scale));
    const transform = zoomIdentity
      .translate(width / 2, height / 2)
      .scale(bounded)
      .translate(-x, -y);
    this.#transform.value = transform;
    if (this.#canvas) select(this.#canvas).call(this.#gestures.transform, transform);
  }

  /** Moves only if the place is out of sight, or within so many pixels of that. */
  reveal(place: Point, edge = EDGE): void {
    const { left, top, right, bottom } = this.sight(-edge);
    if (place.x < left || place.x > right || place.y < top || place.y > bottom) this.centreOn(place);
  }

  fit({ left, top, right, bottom }: Box): void {
    const { width, height } = this.size.peek();
    const scale = Math.min((width - EDGE) / (right - left), (height - EDGE) / (bottom - top));
    this.centreOn({ x: (left + right) / 2, y: (top + bottom) / 2 }, scale);
  }

  zoomBy(factor: number): void {
    this.centreOn(this.centre, this.scale * factor);
  }

  /** Keeps the middle where it is. */
  resize(width: number, height: number): void {
    const centre = this.centre;
    this.size.value = { width, height };
    this.centreOn(centre);
  }

  /** Lets the mouse and fingers move it, except while they drag something on the map. */
  attach(canvas: HTMLCanvasElement, isDragging: () => boolean): void {
    this.#canvas = canvas;
    this.#gestures.filter((event: MouseEvent) => event.type === "wheel" || (!event.button && !isDragging()));
    select(canvas).call(this.#gestures).on("dblclick.zoom", null);
    this.centreOn(this.centre);
  }
}
