/** What is drawn above the ground: orders, ships, and what the player points at. */
import { Sailboat } from "lucide-preact";
import { seatColor } from "../../ui/seats";
import type { Desk } from "../Desk";
import { neighbors, walk } from "../Grid";
import type { Order, Position } from "../types";
import { DOTTED, type Overlay } from "./Overlay";

function drawOrder(overlay: Overlay, { realm, draft }: Desk, order: Order, width: number): void {
  const { colors } = overlay.pen;
  const { result, problem } = draft.verdict(order);
  const dash = problem || result?.status === "failed" ? DOTTED : undefined;
  const fight = { color: colors.fight, width: width + 1, dash };
  switch (order.op) {
    case "move":
      overlay.arrow(
        order.from,
        order.to,
        { color: colors.move, width, dash },
        `${order.amount} ${order.item}`,
      );
      break;
    case "explore":
      overlay.trail(walk(order.from, order.path), { color: colors.explore, width, dash });
      break;
    case "navigate": {
      const from = draft.shipPlace(order.ship, order);
      const [course, reach] = [from ? walk(from, order.path) : [], result?.amount ?? order.path.length];
      if (reach < order.path.length) overlay.trail(course, { color: colors.move, width, dash: DOTTED });
      overlay.trail(course.slice(0, reach + 1), { color: colors.move, width });
      break;
    }
    case "attack":
      overlay.arrow(order.from, order.to, fight, `${order.amount} mil`);
      break;
    case "assault":
      overlay.arrow(realm.now.ship(order.ship)?.at ?? order.to, order.to, fight, `${order.amount} mil`);
      break;
    case "fire": {
      const { target } = order;
      const from = order.from ?? realm.now.ship(order.ship ?? -1)?.at;
      const to =
        order.at ??
        realm.view.foreign_ships.find((it) => it.nation === target?.nation && it.ship === target.ship)?.at;
      if (from && to) overlay.arrow(from, to, { ...fight, width }, "fire");
      break;
    }
  }
}

export function drawOrders(overlay: Overlay, desk: Desk): void {
  const { orders, editing } = desk.draft;
  for (const [index, order] of orders.entries())
    drawOrder(overlay, desk, order, index === editing.value ? 4 : 2);
}

export interface Fleet {
  at: Position;
  seat: number;
  size: number;
  /** How many other nations' fleets are drawn before it in its sector. */
  rank: number;
}

export function fleetsOf({ realm }: Desk): Fleet[] {
  const own = realm.now.ships.map(({ ship, at }) => ({
    at: realm.berth(ship) ?? at,
    nation: realm.view.seat,
  }));
  const bySector = Map.groupBy([...own, ...realm.view.foreign_ships], ({ at }) => realm.grid.key(at));
  return [...bySector.values()].flatMap((ships) =>
    [...Map.groupBy(ships, ({ nation }) => nation)].map(([seat, fleet], rank) => ({
      at: fleet[0]?.at ?? [],
      seat,
      size: fleet.length,
      rank,
    })),
  );
}

export function drawFleets(overlay: Overlay, { realm }: Desk, fleets: readonly Fleet[]): void {
  const { pen } = overlay;
  for (const { at, seat, size, rank } of fleets) {
    const isAtSea = realm.typeAt(at) === "sea";
    const radius = pen.scale * (isAtSea ? 0.55 : 0.36);
    overlay.at(at, (middle) => {
      const spot = pen.beside(middle, (isAtSea ? 0 : 0.7) - 0.5 * rank, (isAtSea ? 0 : 0.3) + 0.3 * rank);

      pen.disc(spot, radius + 1.5, pen.colors.halo);
      pen.disc(spot, radius, seatColor(seat));
      pen.icon(spot, Sailboat, radius * 1.35, pen.colors.fog);
      if (seat !== realm.view.seat)
        pen.seatMark({ x: spot.x - radius, y: spot.y - radius * 0.8 }, seat, radius * 0.4);
      if (size > 1) pen.label({ x: spot.x + radius, y: spot.y + radius * 0.8 }, `${size}`, pen.colors.ink);
    });
  }
}

function drawArea(
  overlay: Overlay,
  { realm: { grid } }: Desk,
  [west = 0, north = 0, east = 0, south = 0]: number[],
): void {
  const { pen } = overlay;
  const [right, bottom] = [
    east < west ? east + grid.width : east,
    south < north ? south + grid.height : south,
  ];
  const [x1, y1, x2, y2] = [west - 0.5, north - 0.5, right + 0.5, bottom + 0.5];
  const corners = [
    [x1, y1],
    [x2, y1],
    [x2, y2],
    [x1, y2],
    [x1, y1],
  ];
  overlay.shape(corners, (points) => pen.line(points, { color: pen.colors.focus, width: 1.5, dash: [6, 5] }));
}

export function drawSelection(overlay: Overlay, desk: Desk, places: readonly Position[]): void {
  const { colors, scale } = overlay.pen;
  const focus = desk.focus.value;
  const width = Math.min(places.length > 1 ? 1.5 : 3, scale / 4);
  for (const at of places) {
    if (places.length === 1) overlay.outline(at, { color: colors.halo, width: width + 2 });
    overlay.outline(at, { color: colors.focus, width });
  }
  const selected = focus.kind === "group" && !Array.isArray(focus.sectors) ? focus.sectors.area : undefined;
  const area = desk.band.value ?? selected;
  if (area) drawArea(overlay, desk, area);
}

export function drawAim(
  overlay: Overlay,
  desk: Desk,
  targets: readonly Position[],
  trail: readonly Position[],
): void {
  const { pen } = overlay;
  const stroke = { color: pen.colors.target, width: 1.5, dash: [4, 4] };
  for (const at of targets) overlay.at(at, (middle) => pen.line(pen.corners(middle, 0.78), stroke));
  const range = desk.aim.value?.range;
  if (range) {
    const [[x = 0, y = 0], reach] = [range.from, range.steps + 0.5];
    const ring = neighbors([0, 0]).map(([east = 0, south = 0]) => [x + east * reach, y + south * reach]);
    overlay.shape([...ring, ...ring.slice(0, 1)], (points) =>
      pen.line(points, { ...stroke, color: pen.colors.fight }),
    );
  }
  overlay.trail(trail, { color: pen.colors.focus, width: 2.5 });
  if (desk.hover.value) overlay.outline(desk.hover.value, { color: pen.colors.ink, width: 1.5 });
}
