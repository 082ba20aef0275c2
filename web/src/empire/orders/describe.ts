/** Orders and their results in words, and where on the map they act. */
import { count, counted, words } from "../../ui/format";
import { endOf } from "../Grid";
import { COMPASS, itemName, placeName, SHIPS, SHORTFALLS } from "../names";
import type { Realm } from "../Realm";
import { describeSectors, placesOf } from "../selections";
import type { Op, Order, Position, Result } from "../types";

export const OPS: Record<Op, string> = {
  explore: "Explore",
  move: "Move",
  designate: "Designate",
  threshold: "Threshold",
  distribute: "Distribute",
  deliver: "Deliver",
  build: "Build a ship",
  load: "Load",
  unload: "Unload",
  navigate: "Sail",
  fire: "Fire",
  attack: "Attack",
  assault: "Assault",
  capital: "Name the capital",
  declare: "Declare a stance",
  telegram: "Telegram",
  pass: "Pass",
};

export function describe(realm: Realm, order: Order): string {
  const place = (at: Position | null | undefined): string => placeName(realm.grid.wrap(at ?? []));
  const load = "amount" in order && "item" in order ? `${count(order.amount)} ${itemName(order.item)}` : "";
  const late = "late" in order && order.late ? ", late" : "";
  switch (order.op) {
    case "explore":
      return `Explore ${place(endOf(order.from, order.path))} with ${load} from ${place(order.from)}`;
    case "move":
      return `Move ${load} from ${place(order.from)} to ${place(order.to)}${late}`;
    case "designate":
      return `Designate ${describeSectors(order.sectors)} as ${words(order.type).toLowerCase()}`;
    case "threshold":
      return order.amount > 0
        ? `Keep ${load} in ${describeSectors(order.sectors)}`
        : `Clear the threshold for ${itemName(order.item)} in ${describeSectors(order.sectors)}`;
    case "distribute":
      return order.center
        ? `Make ${place(order.center)} the center of ${describeSectors(order.sectors)}`
        : `Clear the center of ${describeSectors(order.sectors)}`;
    case "deliver": {
      const goods = `${itemName(order.item)} from ${describeSectors(order.sectors)}`;
      if (!order.direction) return `Stop delivering ${goods}`;
      return `Deliver ${goods} to the ${COMPASS[order.direction].toLowerCase()}, above ${count(order.threshold ?? 0)}`;
    }
    case "build":
      return `Build at ${place(order.at)}: ${SHIPS[order.type]}${late}`;
    case "load":
      return `Load ${load} onto ship ${order.ship}${late}`;
    case "unload":
      return `Unload ${load} from ship ${order.ship}${late}`;
    case "navigate":
      return `Sail ship ${order.ship} for ${counted(order.path.length, "step")}`;
    case "fire": {
      const { ship, from, target, at, rounds } = order;
      const victim = target ? `ship ${target.ship} of nation ${target.nation}` : place(at);
      return `Fire ${counted(rounds, "round")} from ${from ? place(from) : `ship ${ship}`} at ${victim}`;
    }
    case "attack":
      return `Attack ${place(order.to)} with ${count(order.amount)} military from ${place(order.from)}`;
    case "assault":
      return `Land ${count(order.amount)} military from ship ${order.ship} on ${place(order.to)}`;
    case "capital":
      return `Govern from ${place(order.at)}`;
    case "declare":
      return `Declare toward nation ${order.nation}: ${order.stance}`;
    case "telegram":
      return `Telegram to ${order.to?.length ? `nation ${order.to.join(", ")}` : "everyone"}`;
    case "pass":
      return "Pass";
  }
}

export function describeResult(
  { order, status, amount, reason, skipped = [] }: Result,
  failed = "Will fail",
): string {
  const isEmpty = "sectors" in order && reason === "bad_target" && skipped.length === 0;
  const why = reason ? `: ${isEmpty ? "no sector fits" : SHORTFALLS[reason]}` : "";
  const left = skipped.length > 0 ? ` (not ${describeSectors(skipped)})` : "";
  const done = "sectors" in order && !Array.isArray(order.sectors) ? counted(amount, "sector") : "In full";
  return { done, partial: `Only ${count(amount)}`, failed }[status] + why + left;
}

/** How a battle goes in the forecast, which shows one of the ways in which it can go. */
export function prospectOf(realm: Realm, order: Order): string {
  if ((order.op !== "attack" && order.op !== "assault") || realm.start.sector(order.to)) return "";
  return realm.now.sector(order.to) ? " · may take it" : " · may be beaten back";
}

export const TONES: Record<Result["status"], string> = { done: "good", partial: "warn", failed: "bad" };

/** The sectors that an order names, its target first. */
export function placesIn(realm: Realm, order: Order): Position[] {
  if ("sectors" in order) return placesOf(realm, order.sectors);
  if (order.op === "telegram") return [];
  const places = [
    order.op === "explore" && endOf(order.from, order.path),
    "to" in order && order.to,
    "at" in order && order.at,
    "from" in order && order.from,
    "ship" in order && order.ship != null && realm.berth(order.ship),
  ];
  return places.filter((at) => Array.isArray(at));
}

export function actsOn(realm: Realm, order: Order, at: Position): boolean {
  return placesIn(realm, order).some((place) => realm.grid.same(place, at));
}
