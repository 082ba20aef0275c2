/** The layers that no order changes: the grid, territory, fields, planets and ships. */
import { seatColor } from "../../ui/seats";
import { radiusOf } from "../model/Atlas";
import type { Point, View } from "../model/types";
import { drawSpots } from "./marks";
import { ahead, type Pen } from "./Pen";
import type { Cell } from "./Region";
import type { Scene } from "./Scene";
import { font, palette, shows } from "./style";

/** How far a spot's marks reach. */
export const MARK_PIXELS = 60;
const GRID_STEPS = [10, 100, 500, 2500, 10_000];
const LEAST_GRID_PIXELS = 70;

function drawGrid(pen: Pen): void {
  const { lower, upper } = pen.area;
  const step = GRID_STEPS.find((size) => size * pen.scale >= LEAST_GRID_PIXELS) ?? Infinity;
  const { context, size } = pen;
  context.fillStyle = palette.value.grid;
  for (let x = Math.ceil(lower.x / step) * step; x <= upper.x; x += step) {
    context.fillRect(Math.round(pen.at({ x, y: 0 }).x), 0, 1, size.y);
  }
  for (let y = Math.ceil(lower.y / step) * step; y <= upper.y; y += step) {
    context.fillRect(0, Math.round(pen.at({ x: 0, y }).y), size.x, 1);
  }
}

/** The west and south edges, since the next images of the map bring the others. */
function drawEdge(pen: Pen, { atlas }: Scene): void {
  const { lower, upper } = atlas.space.map;
  pen.context.beginPath();
  pen.line([{ x: lower.x, y: upper.y }, lower, { x: upper.x, y: lower.y }]);
  pen.stroke(palette.value.edge);
}

function traceBorders(pen: Pen, cells: readonly Cell[]): void {
  pen.context.beginPath();
  for (const { corners } of cells) {
    let run: Point[] = [];
    for (const corner of corners) {
      if (run.length > 0 || corner.isBorder) run.push(corner);
      if (corner.isBorder) continue;
      pen.line(run);
      run = [];
    }
    if (run.length > 0) pen.line([...run, ...corners.slice(0, 1)]);
  }
}

function drawTerritory(pen: Pen, scene: Scene): void {
  for (const [owner, cells] of Map.groupBy(scene.territory.cells(pen.area), (cell) => cell.owner)) {
    pen.context.beginPath();
    for (const { corners } of cells) pen.line(corners);
    pen.fill(seatColor(owner), 0.09);
    traceBorders(pen, cells);
    pen.stroke(seatColor(owner), 1, [], 0.4);
  }
}

function drawMinefields(pen: Pen, { minefields, turn }: View): void {
  for (const field of minefields.filter((it) => pen.sees(it, radiusOf(it)))) {
    const [color, radius, isOld] = [seatColor(field.owner), radiusOf(field) * pen.scale, field.seen < turn];
    pen.circle(field, radius);
    pen.fill(color, isOld ? 0.05 : 0.11);
    pen.stroke(color, isOld ? 1 : 2, [2, 4], isOld ? 0.6 : 0.9);
    pen.context.beginPath();
    // A web has spokes, and a minefield a cross in its middle.
    const [headings, length] =
      field.kind === "web" ? [[0, 45, 90, 135], radius] : [[45, 135], Math.min(4, radius)];
    for (const heading of headings) {
      pen.line([ahead(field, heading, length / pen.scale), ahead(field, heading, -length / pen.scale)]);
    }
    pen.stroke(color, 1, [], field.kind === "web" ? 0.3 : 0.8);
  }
}

function drawStorms(pen: Pen, { storms }: View): void {
  const color = palette.value.storm;
  for (const storm of storms.filter((it) => pen.sees(it, it.radius))) {
    for (const share of [0.45, 0.75, 1]) {
      pen.circle(storm, storm.radius * share * pen.scale);
      pen.fill(color, 0.03 + Math.min(storm.voltage, 300) / 6000);
    }
    pen.stroke(color, 1, [12, 5], 0.7);
    const tip = ahead(storm, storm.heading, storm.radius * 0.4);
    const barb = (side: number): Point => ahead(tip, storm.heading + side, storm.radius * 0.08);
    pen.context.beginPath();
    pen.line([storm, tip]);
    pen.line([barb(150), tip, barb(-150)]);
    pen.stroke(color, 1.5, [], 0.8);
    const { x, y } = pen.at(ahead(storm, storm.heading, -14 / pen.scale));
    Object.assign(pen.context, { fillStyle: color, font: font(11) }).fillText(
      `${storm.voltage} V`,
      x - 14,
      y + 4,
    );
  }
}

function drawWormholes(pen: Pen, { wormholes, turn }: View): void {
  for (const end of wormholes.filter((it) => pen.sees(it, MARK_PIXELS / pen.scale))) {
    pen.context.beginPath();
    pen.line(
      Array.from({ length: 40 }, (_, step) => ahead(end, step * 24, (step * 0.25 * pen.zoom) / pen.scale)),
    );
    pen.stroke(palette.value.wormhole, 1.4, [], end.seen < turn ? 0.5 : 1);
  }
}

/** Where there was a battle or an explosion last turn. */
function drawBlasts(pen: Pen, { blasts }: Scene): void {
  pen.context.beginPath();
  for (const place of blasts.within(pen.around(MARK_PIXELS))) {
    for (let heading = 15; heading < 360; heading += 30) {
      pen.line([11, 16].map((pixels) => ahead(place, heading, (pixels * pen.zoom) / pen.scale)));
    }
  }
  pen.stroke(palette.value.bad, 1.2);
}

function drawHeadings(pen: Pen, { atlas, spots }: Scene): void {
  for (const { fleets } of spots.within(pen.around(MARK_PIXELS))) {
    for (const { lead } of fleets) {
      if (atlas.owns(lead) || lead.heading == null || lead.seen !== undefined || lead.warp === 0) continue;
      pen.context.beginPath();
      pen.line([lead, ahead(lead, lead.heading, (pen.zoom * (8 + 4 * lead.warp)) / pen.scale)]);
      pen.stroke(seatColor(lead.owner), 1, [], 0.7);
    }
  }
}

/** `between` goes above the fields and below the marks. */
export function drawGround(whole: Pen, scene: Scene, between?: () => void): void {
  const { atlas } = scene;
  const images = whole.images(atlas.space, scene.reach);
  whole.context.fillStyle = palette.value.space;
  whole.context.fillRect(0, 0, whole.size.x + 1, whole.size.y + 1);
  drawGrid(whole);
  for (const pen of images) {
    if (atlas.space.wraps) drawEdge(pen, scene);
    if (shows("territory")) drawTerritory(pen, scene);
    if (shows("scan")) {
      traceBorders(pen, scene.scanned.cells(pen.area));
      pen.stroke(palette.value.scan, 1, [3, 5]);
    }
    if (shows("minefields")) drawMinefields(pen, atlas.view);
    if (shows("storms")) drawStorms(pen, atlas.view);
    if (shows("wormholes")) drawWormholes(pen, atlas.view);
    if (shows("battles")) drawBlasts(pen, scene);
    if (shows("ships") && shows("courses")) drawHeadings(pen, scene);
  }
  between?.();
  for (const pen of images) drawSpots(pen, atlas, scene.spots.within(pen.around(MARK_PIXELS)));
}
