/** The marks of planets and ships. An owner has a colour and a shape, and what is old is hollow. */
import { seatColor, seatShape } from "../../ui/seats";
import { type Atlas, hasBase } from "../model/Atlas";
import type { Planet, Point, Sighting } from "../model/types";
import { type Pen, TURN } from "./Pen";
import type { Spot } from "./Scene";
import { font, palette, shows } from "./style";

const ARROW = new Path2D("M0-1.25L.85 1L0 .5L-.85 1Z");
const FLAG = new Path2D("M-.1 0V-2.4L1.7-1.75L.15-1.1V0Z");
const shapes: Path2D[] = [];
const MOST_FLEETS = 3;
/** Below this size of marks, only what tells owners apart is drawn. */
const DETAIL_ZOOM = 0.62;

function shapeOf(seat: number): Path2D {
  shapes[seat] ??= new Path2D(seatShape(seat));
  return shapes[seat];
}

interface Stamp {
  size: number;
  color: string;
  degrees?: number;
  isHollow?: boolean;
}

function stamp(
  { context }: Pen,
  path: Path2D,
  { x, y }: Point,
  { size, color, degrees = 0, isHollow }: Stamp,
): void {
  const angle = (degrees / 360) * TURN;
  const [cos, sin] = [size * Math.cos(angle), size * Math.sin(angle)];
  context.save();
  context.transform(cos, sin, -sin, cos, x, y);
  if (isHollow) {
    context.strokeStyle = color;
    context.lineWidth = 1.1 / size;
    context.stroke(path);
  } else {
    context.fillStyle = color;
    context.fill(path);
  }
  context.restore();
}

export function shownFleets({ fleets }: Spot): Spot["fleets"] {
  return fleets
    .filter(({ lead }) => shows(lead.seen === undefined ? "ships" : "sightings"))
    .slice(0, MOST_FLEETS);
}

/** The turn from which the planet's owner is known, if that is not this one. */
export function staleSince({ view }: Atlas, planet: Planet): number | undefined {
  const seen = planet.owner === view.seat ? undefined : planet.owner_seen;
  return seen && seen < view.turn ? seen : undefined;
}

/** In pixels. */
export function markRadius({ zoom }: Pen, { planet }: Spot): number {
  return zoom * (!planet ? 6 : hasBase(planet) ? 10 : planet.owner ? 7.5 : 3.5);
}

function drawPlanet(pen: Pen, atlas: Atlas, planet: Planet): void {
  const [{ zoom }, colors] = [pen, palette.value];
  if (!planet.owner) {
    const isExplored = planet.temperature != null;
    pen.circle(planet, zoom * (isExplored ? 3.3 : 2.4));
    pen.fill(isExplored ? colors.explored : colors.unknown);
    return;
  }
  const color = seatColor(planet.owner);
  if (zoom >= DETAIL_ZOOM) {
    pen.circle(planet, zoom * 7.5);
    pen.fill(color, 0.2);
  }
  const isHollow = staleSince(atlas, planet) !== undefined;
  stamp(pen, shapeOf(planet.owner), pen.at(planet), { size: zoom * 4.3, color, isHollow });
  if (!hasBase(planet)) return;
  const eighth = (zoom * 9.5 * TURN) / 8;
  pen.circle(planet, zoom * 9.5);
  pen.stroke(color, zoom * 1.7, [eighth * 1.5, eighth * 0.5]);
}

function drawFleet(pen: Pen, atlas: Atlas, at: Point, ship: Sighting, count: number, size: number): void {
  const [{ context, zoom }, color, isHollow] = [pen, seatColor(ship.owner), ship.seen !== undefined];
  stamp(pen, ARROW, at, { size, color, degrees: ship.heading ?? 0, isHollow });
  if (!atlas.owns(ship)) {
    stamp(
      pen,
      shapeOf(ship.owner),
      { x: at.x + size * 1.6, y: at.y + size },
      { size: zoom * 2.3, color, isHollow },
    );
  }
  if (count < 2 || zoom < DETAIL_ZOOM) return;
  context.fillStyle = color;
  context.fillText(`${count}`, at.x + size * 1.2, at.y - size * 0.2);
}

export function drawSpots(pen: Pen, atlas: Atlas, spots: readonly Spot[]): void {
  const { zoom, context } = pen;
  context.font = font(9.5, 650);
  for (const spot of spots) {
    if (spot.planet) drawPlanet(pen, atlas, spot.planet);
    const { x, y } = pen.at(spot);
    // Ships in orbit stand above the planet, side by side.
    const first = spot.planet ? { x: x + zoom * 7, y: y - markRadius(pen, spot) - zoom * 4 } : { x, y };
    shownFleets(spot).forEach(({ lead, size }, index) => {
      const at = { x: first.x + index * zoom * 16, y: first.y };
      drawFleet(pen, atlas, at, lead, size, zoom * (spot.planet ? 3.8 : 5));
    });
  }
}

export function drawFlag(pen: Pen, place: Point, isMarker: boolean): void {
  const { x, y } = pen.at(place);
  const foot = isMarker ? { x, y } : { x: x - 11 * pen.zoom, y: y - 5 * pen.zoom };
  stamp(pen, FLAG, foot, { size: isMarker ? 6.5 : 4, color: palette.value.accent });
}
