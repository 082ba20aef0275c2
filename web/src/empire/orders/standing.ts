/** Gives standing orders so that they take few BTUs: like ones are merged, and needless ones dropped. */
import type { Desk } from "../Desk";
import type { Realm } from "../Realm";
import { includes } from "../selections";
import type { Item, Order, Position, Sector, Standing } from "../types";

const MOST_LISTED = 500;

const subjectOf = (order: Order): string => `${order.op} ${"item" in order ? order.item : ""}`;
const settingOf = (order: Order): string => JSON.stringify({ ...order, sectors: undefined });
const isSelective = (order: Order): boolean => "sectors" in order && !Array.isArray(order.sectors);
const listOf = (order: Order): Position[] =>
  "sectors" in order && Array.isArray(order.sectors) ? order.sectors : [];

/** Whether the sector began the turn as the order would have it. */
function standsAlready(realm: Realm, order: Standing, at: Position): boolean {
  const sector = realm.start.sector(at);
  switch (order.op) {
    case "designate":
      return sector?.planned_type === order.type;
    case "threshold":
      return (sector?.thresholds[order.item] ?? 0) === order.amount;
    case "distribute":
      return realm.grid.same(sector?.center, order.center);
    case "deliver":
      return !order.direction && !sector?.deliveries[order.item];
  }
}

export function giveStanding({ draft, realm }: Desk, order: Standing, topic?: string): void {
  const isRival = (other: Order): boolean => subjectOf(other) === subjectOf(order);
  if (isSelective(order)) {
    const named = JSON.stringify(order.sectors);
    const rest = draft.orders.filter(
      (it) => !(isRival(it) && "sectors" in it && JSON.stringify(it.sectors) === named),
    );
    draft.set([...rest, order], topic);
    return;
  }

  const keys = new Set(listOf(order).map((at) => realm.grid.key(at)));
  const orders = draft.orders.flatMap((other): Order[] => {
    const kept = listOf(other).filter((at) => !keys.has(realm.grid.key(at)));
    if (!isRival(other) || !("sectors" in other) || kept.length === listOf(other).length) return [other];
    return kept.length > 0 ? [{ ...other, sectors: kept }] : [];
  });
  const mayBeChanged = orders.some((other) => isRival(other) && isSelective(other));
  const wanted = listOf(order).filter((at) => mayBeChanged || !standsAlready(realm, order, at));

  // What a selection picks depends on what ran before it, so nothing is merged across one.
  const twin = orders.findLastIndex((other) => isSelective(other) || settingOf(other) === settingOf(order));
  const listed = orders.slice(twin, twin + 1).flatMap(listOf);
  if (listed.length > 0)
    orders[twin] = { ...order, sectors: [...listed, ...wanted.splice(0, MOST_LISTED - listed.length)] };
  while (wanted.length > 0) orders.push({ ...order, sectors: wanted.splice(0, MOST_LISTED) });
  draft.set(orders, topic);
}

/** Read from the draft rather than from its forecast, so that a field keeps up with typing. */
export function thresholdOf({ draft, realm }: Desk, sector: Sector, item: Item): number {
  const order = draft
    .all("threshold")
    .findLast((it) => it.item === item && includes(realm, it.sectors, sector));
  return order?.amount ?? realm.start.sector(sector.at)?.thresholds[item] ?? 0;
}

export function setThreshold(desk: Desk, { at }: Sector, item: Item, amount: number): void {
  giveStanding(desk, { op: "threshold", sectors: [at], item, amount }, `threshold ${at} ${item}`);
}
