/** The distribution layer: how one item passes between sectors. */
import type { Schema } from "../../api/client";
import type { Desk } from "../Desk";
import { step } from "../Grid";
import type { Realm } from "../Realm";
import type { Item, Position } from "../types";
import { shownItem } from "./layers";
import { DOTTED, type Overlay } from "./Overlay";

interface Link {
  at: Position;
  center: Position;
  /** What the sector gets from its center, or below 0 sends there. */
  amount: number;
  isCutOff: boolean;
}

/** A link that the draft leaves alone carries what it did in the last update; a new one, the gap to its threshold. */
export function linksOf(realm: Realm, reasons: Schema<"EmpireReasons"> | undefined, item: Item): Link[] {
  const { grid } = realm;
  const entries = new Map(reasons?.sectors.map(({ at, entries }) => [grid.key(at), entries]));
  const cutOff = new Set(realm.warnings.flatMap((it) => (it.kind === "cut_off" ? [grid.key(it.at)] : [])));
  return realm.now.sectors.flatMap(({ at, center, items, thresholds }) => {
    if (!center || grid.same(at, center)) return [];
    const before = realm.start.sector(at);
    const isAsBefore = grid.same(before?.center, center) && before?.thresholds[item] === thresholds[item];
    const last = entries
      .get(grid.key(at))
      ?.find((it) => it.phase === "distribution" && it.field === `/items/${item}`);
    const gap = thresholds[item] ? thresholds[item] - (items[item] ?? 0) : 0;
    return [
      { at, center, amount: isAsBefore ? (last?.change ?? 0) : gap, isCutOff: cutOff.has(grid.key(at)) },
    ];
  });
}

export function drawFlows(overlay: Overlay, { realm, draft, focus }: Desk, links: readonly Link[]): void {
  const { pen } = overlay;
  const [{ colors }, { grid }, item] = [pen, realm, shownItem.value];
  for (const { at, center, amount, isCutOff } of links) {
    const width = Math.min(4, 0.8 + Math.abs(amount) / 150);
    const label =
      focus.value.kind === "sector" && grid.same(focus.value.at, at)
        ? `${Math.abs(amount)} ${item}`
        : undefined;
    if (isCutOff) overlay.arrow(at, center, { color: colors.fight, width: 1.5, dash: DOTTED });
    else if (amount < 0) overlay.arrow(at, center, { color: colors.explore, width }, label);
    else if (amount > 0) overlay.arrow(center, at, { color: colors.move, width }, label);
    else
      overlay.shape([at, grid.wrap(center, at)], (ends) =>
        pen.line(ends, { color: colors.faint, width: 0.5 }),
      );
  }
  const centers = new Map(links.map(({ center }) => [grid.key(center), center]));
  for (const center of centers.values()) overlay.outline(center, { color: colors.explore, width: 3 });
  for (const { at, deliveries } of realm.now.sectors) {
    const delivery = deliveries[item];
    if (delivery) overlay.trail([at, step(at, delivery.direction)], { color: colors.short, width: 4 });
  }
  for (const { order } of draft.governors) {
    if (order.op !== "move" || order.item !== item) continue;
    overlay.arrow(order.from, order.to, { color: colors.ink, width: 1.5, dash: DOTTED });
  }
}
