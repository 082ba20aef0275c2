/** Finds the ways of explorers and ships. Whether an order along one succeeds is for the forecast to say. */
import { remembered } from "../../ui/remembered";
import type { Desk } from "../Desk";
import { endOf, neighbors, type Route, reversed } from "../Grid";
import type { Realm } from "../Realm";
import type { Order, OrderOf, Position } from "../types";

export const party = remembered<{ item: "civ" | "mil"; amount: number }>("empire-party", {
  item: "civ",
  amount: 5,
});

/** A charted sea is preferred to waters that may turn out to be land. */
const UNCHARTED_COST = 1.5;

export function landRoutes(realm: Realm, from: Position): Map<number, Route> {
  return realm.grid.routes(from, (at) => {
    const type = realm.typeAt(at);
    if (!type || realm.sighting(at)?.owner) return undefined;
    // An order to explore turns the nation's own sanctuaries into capitals.
    return realm.spec(type === "sanctuary" ? "capital" : type)?.move_cost?.[0];
  });
}

export function seaRoutes(realm: Realm, from: Position): Map<number, Route> {
  return realm.grid.routes(from, (at) => {
    const type = realm.typeAt(at);
    if (!type) return UNCHARTED_COST;
    if (type === "harbor") return realm.start.sector(at) ? 1 : 2 * UNCHARTED_COST;
    return type === "sea" ? 1 : undefined;
  });
}

/** Sends the party from `source`, or else from the nearest sector that can well spare it. */
export function expedition(
  realm: Realm,
  orders: readonly Order[],
  to: Position,
  source?: Position,
): OrderOf<"explore"> | undefined {
  const { item, amount } = party.value;
  const sent = new Map<number, number>();
  for (const order of orders) {
    if ((order.op !== "explore" && order.op !== "move") || order.item !== item) continue;
    sent.set(realm.grid.key(order.from), (sent.get(realm.grid.key(order.from)) ?? 0) + order.amount);
  }
  const offers = [...landRoutes(realm, to)].flatMap(([key, { to: at, path }]) => {
    const home = realm.start.sector(at);
    if (!home || (source && !realm.grid.same(at, source))) return [];
    const left = (home.items[item] ?? 0) - (sent.get(key) ?? 0);
    return [
      { from: home.at, path, left, isFit: left >= 3 * amount && home.mobility >= amount * path.length },
    ];
  });
  const fit = offers
    .filter(({ isFit }) => isFit)
    .sort((a, b) => a.path.length - b.path.length || b.left - a.left);
  const best = fit[0] ?? offers.sort((a, b) => b.left - a.left)[0];
  return best && { op: "explore", item, from: best.from, path: reversed(best.path), amount };
}

export function expeditionsTo({ draft, realm }: Desk, at: Position): Order[] {
  return draft.all("explore").filter(({ from, path }) => realm.grid.same(endOf(from, path), at));
}

/** The free land beside the nation's sectors that nobody has been sent to yet. */
export function frontier(desk: Desk): Position[] {
  const { realm, draft } = desk;
  const beside = new Map(
    realm.start.sectors.flatMap(({ at }) => neighbors(at)).map((at) => [realm.grid.key(at), at]),
  );
  for (const { from, path } of draft.all("explore")) beside.delete(realm.grid.key(endOf(from, path)));
  return [...beside.values()].filter((at) => realm.isFreeLand(at));
}

export function exploreFrontier(desk: Desk): void {
  const orders = [...desk.draft.orders];
  for (const at of frontier(desk)) {
    const order = expedition(desk.realm, orders, at);
    if (order) orders.push(order);
  }
  desk.draft.set(orders);
}

/** The rest of each course that ran out of mobility last turn, for the ships that have no new one. */
export function unfinishedVoyages({ realm, draft }: Desk): OrderOf<"navigate">[] {
  const rests = new Map<number, OrderOf<"navigate">>();
  for (const { order, reason, amount } of realm.view.results) {
    if (order.op !== "navigate" || reason !== "no_mobility" || !realm.start.ship(order.ship)) continue;
    if (!rests.has(order.ship)) rests.set(order.ship, { ...order, path: order.path.slice(amount) });
  }
  for (const { ship } of draft.all("navigate")) rests.delete(ship);
  return [...rests.values()];
}
