/** Paints the sectors. A frame costs no more in a large world than in a small one. */
import { Crown } from "lucide-preact";
import type { Box, Camera, Point } from "../../map/Camera";
import { seatColor } from "../../ui/seats";
import { type Grid, modulo, pointOf, ROW } from "../Grid";
import type { Position } from "../types";
import { Pen } from "./Pen";
import type { Tile } from "./tiles";

/** Below this scale there are too many hexes to draw one by one, so a picture of the world is used. */
export const FAR_SCALE = 11;
/** The most pixels that this picture is wide. */
const PICTURE_WIDTH = 2048;
const PICTURE_SCALE = 10;
const TEXT_SCALE = 19;
const OLD_ALPHA = 0.55;

/** Paints the hexes within a box of the map, whose corner is that of the canvas. */
export function paintGround(pen: Pen, grid: Grid, tiles: Map<number, Tile>, box: Box): void {
  const { context, scale, colors } = pen;
  const shown: [Tile, Point][] = [];

  for (let y = Math.floor(box.top / ROW) - 1; y <= box.bottom / ROW + 1; y++) {
    for (let x = 2 * Math.floor(box.left / 2) - 2 + modulo(y, 2); x <= box.right + 1; x += 2) {
      const tile = tiles.get(grid.key([x, y]));
      const middle = { x: (x - box.left) * scale, y: (y * ROW - box.top) * scale };
      context.globalAlpha = tile?.isOld ? OLD_ALPHA : 1;
      if (!tile) {
        context.fillStyle = colors.speck;
        context.fillRect(middle.x - 1, middle.y - 1, 2, 2);
        continue;
      }
      // The gaps between hexes are the grid, which is faint at sea and absent from afar.
      const gap = scale < FAR_SCALE ? (tile.isOld ? -0.1 : -0.3) : tile.fill === colors.sea ? 0.1 : 0.6;
      const corners = pen.corners(middle, 1 - gap / scale);
      pen.fill(corners, tile.fill);
      if (tile.tint) pen.fill(corners, tile.tint);
      shown.push([tile, middle]);
    }
  }
  for (const [tile, middle] of shown) {
    context.globalAlpha = tile.isOld ? OLD_ALPHA + 0.15 : 1;
    paintEdges(pen, tile, middle);
    if (scale >= FAR_SCALE) paintFace(pen, tile, middle);
    else if (tile.owner && !tile.isOwn) pen.seatMark(middle, tile.owner, scale * 0.45);
  }
  context.globalAlpha = 1;
}

function paintEdges(pen: Pen, { edges, owner }: Tile, middle: Point): void {
  if (edges.length === 0) return;
  const stroke = owner
    ? { color: seatColor(owner), width: Math.min(3, pen.scale / 6) }
    : { color: pen.colors.shore, width: 1.2 };
  const corners = pen.corners(middle, owner ? 1 - stroke.width / 2 / pen.scale : 1);
  for (const side of edges) pen.line(corners.slice(side, side + 2), stroke);
}

function paintFace(pen: Pen, tile: Tile, middle: Point): void {
  const { scale, colors } = pen;
  const { icon, owner, progress } = tile;
  const isClose = scale >= TEXT_SCALE;
  const caption = isClose ? tile.caption : undefined;
  const small = Math.min(13, Math.max(9, scale * 0.34));
  if (tile.figure && scale >= 14) {
    if (icon && isClose) pen.icon(pen.beside(middle, 0, -0.6), icon, scale * 0.46);
    pen.text(middle, tile.figure, Math.min(18, Math.max(10, scale * 0.48)));
  } else if (icon) {
    const size = scale * (isClose ? 0.82 : 1.05);
    pen.icon(pen.beside(middle, 0, caption ? -0.22 : 0), icon, size, owner ? colors.ink : colors.faint);
  }
  if (caption) pen.text(pen.beside(middle, 0, 0.54), caption, small);
  if (tile.isPlanned) pen.line(pen.corners(middle, 0.84), { color: colors.ink, width: 1, dash: [3, 4] });
  if (progress !== undefined && isClose) {
    const up = (part: number): Point[] => [
      pen.beside(middle, -0.68, 0.3),
      pen.beside(middle, -0.68, 0.3 - 0.7 * part),
    ];
    pen.line(up(1), { color: colors.halo, width: 4 });
    if (progress > 0) pen.line(up(progress), { color: colors.explore, width: 2.5 });
  }
  if (owner && !tile.isOwn) pen.seatMark(pen.beside(middle, -0.62, -0.36), owner, Math.max(3, scale * 0.16));
  if (tile.isCapital && isClose && !tile.figure) pen.icon(pen.beside(middle, 0, -0.82), Crown, scale * 0.36);
  if (tile.hasWarning) {
    const corner = pen.beside(middle, 0.62, -0.4);
    pen.disc(corner, Math.max(3.5, scale * 0.22), colors.fight);
    if (isClose) pen.text(corner, "!", small, colors.fog);
  }
}

/** The whole world with its fleets, once. */
export function pictureOf(
  grid: Grid,
  tiles: Map<number, Tile>,
  fleets: readonly { at: Position; seat: number }[],
): OffscreenCanvas {
  const box = { left: 0, top: 0, right: grid.width, bottom: grid.height * ROW };
  const density = Math.min(devicePixelRatio, PICTURE_WIDTH / grid.width / PICTURE_SCALE);
  const picture = new OffscreenCanvas(
    Math.round(box.right * PICTURE_SCALE * density),
    Math.round(box.bottom * PICTURE_SCALE * density),
  );
  const context = picture.getContext("2d");
  if (!context) return picture;
  context.scale(density, density);
  const pen = new Pen(context, PICTURE_SCALE);
  paintGround(pen, grid, tiles, box);
  for (const { at, seat } of fleets) {
    const { x, y } = pointOf(grid.wrap(at, [grid.width / 2, grid.height / 2]));
    // One on the picture's edge also shows at the opposite edge.
    for (const east of [x, x + box.right]) {
      for (const south of [y, y + box.bottom])
        pen.seatMark(pen.beside({ x: 0, y: 0 }, east, south), seat, 0.7 * PICTURE_SCALE);
    }
  }
  return picture;
}

export function paintPicture({ context }: Pen, grid: Grid, picture: OffscreenCanvas, camera: Camera): void {
  const [width, height, sight] = [grid.width, grid.height * ROW, camera.sight()];
  // Whole pixels leave no seam between two copies.
  const corner = (x: number, y: number): number[] => Object.values(camera.toScreen({ x, y })).map(Math.round);
  for (let y = height * Math.floor(sight.top / height); y < sight.bottom; y += height) {
    for (let x = width * Math.floor(sight.left / width); x < sight.right; x += width) {
      const [left = 0, top = 0, right = 0, bottom = 0] = [...corner(x, y), ...corner(x + width, y + height)];
      context.drawImage(picture, left, top, right - left, bottom - top);
    }
  }
}
