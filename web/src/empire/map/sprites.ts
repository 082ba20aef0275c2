/** The page's icons as small pictures, which a canvas draws far faster than their outlines. */
import type { LucideIcon } from "lucide-preact";
import { h, render } from "preact";

/** Icons are drawn on a square of this size. */
const ICON_UNITS = 24;
const SIZE_STEP = 4;

const outlines = new Map<LucideIcon, Path2D>();
const sprites = new Map<LucideIcon, Map<string, OffscreenCanvas>>();

function trace(outline: Path2D, shape: Element): void {
  const read = (name: string): number => Number(shape.getAttribute(name));
  const part = new Path2D(shape.getAttribute("d") ?? "");
  const points = shape.getAttribute("points");
  if (points) part.addPath(new Path2D(`M${points}${shape.tagName === "polygon" ? "Z" : ""}`));
  if (shape.tagName === "line") part.addPath(new Path2D(`M${["x1", "y1", "x2", "y2"].map(read).join(" ")}`));
  if (shape.tagName === "circle") part.arc(read("cx"), read("cy"), read("r"), 0, 2 * Math.PI);
  if (shape.tagName === "rect")
    part.roundRect(read("x"), read("y"), read("width"), read("height"), read("rx"));
  outline.addPath(part);
}

function outlineOf(icon: LucideIcon): Path2D {
  const known = outlines.get(icon);
  if (known) return known;
  const [holder, outline] = [document.createElement("div"), new Path2D()];
  render(h(icon, {}), holder);
  for (const shape of holder.querySelectorAll("svg > *")) trace(outline, shape);
  outlines.set(icon, outline);
  return outline;
}

/** At least `size` CSS pixels wide. */
export function spriteOf(icon: LucideIcon, color: string, size: number): OffscreenCanvas {
  const pixels = SIZE_STEP * Math.ceil((size * devicePixelRatio) / SIZE_STEP);
  const sizes = sprites.get(icon) ?? new Map<string, OffscreenCanvas>();
  const known = sizes.get(color + pixels);
  if (known) return known;
  const sprite = new OffscreenCanvas(pixels, pixels);
  const context = sprite.getContext("2d");
  if (context) {
    context.scale(pixels / ICON_UNITS, pixels / ICON_UNITS);
    Object.assign(context, { strokeStyle: color, lineWidth: 2, lineCap: "round", lineJoin: "round" });
    context.stroke(outlineOf(icon));
  }
  sprites.set(icon, sizes.set(color + pixels, sprite));
  return sprite;
}
