/** A starbase's missions, and the orders that build a design. */
import type { Schema } from "../../api/client";
import type { Choice } from "../../ui/fields";
import { keysOf } from "../../ui/names";
import { FIELDS, lotsOf, missingParts, techFor } from "../model/prices";
import type { Base, BaseOrders, Design, Setup } from "../model/types";

type BaseMission = Schema<"PlanetsBaseMission">;

export const BASE_MISSIONS: Record<BaseMission, { label: string; about?: string }> = {
  none: { label: "None" },
  refuel: { label: "Refuel", about: "Fills the tanks of friendly ships that end their move here." },
  maximize_defense: {
    label: "Maximize defense",
    about: "Buys all the base defense that the planet can pay for.",
  },
  load_torpedoes: {
    label: "Load torpedoes",
    about: "Fills friendly ships with stored torpedoes of their type.",
  },
  unload_freighters: {
    label: "Unload freighters",
    about: "Takes all but fuel and ammunition from friendly ships.",
  },
  repair_base: { label: "Repair the base", about: "Mends some of its own damage each turn." },
  force_surrender: {
    label: "Force a surrender",
    about: "Takes foreign ships that have no fuel, or the planet's code.",
  },
};

export const BASE_MISSION_CHOICES: Choice<BaseMission>[] = keysOf(BASE_MISSIONS).map((value) => ({
  value,
  ...BASE_MISSIONS[value],
}));

/** The orders with no ship to build, and without the tech that only that ship needed. */
export function withoutShip(setup: Setup, base: Base, orders: BaseOrders): BaseOrders {
  const parts = orders.build_order ? missingParts(setup, base, orders, orders.build_order) : [];
  const levels = keysOf(FIELDS).map((field) => {
    const [level, otherwise] = [orders.tech?.[field], techFor(lotsOf(setup, orders.buy), field)];
    if (level !== techFor(parts, field)) return [field, level];
    return [field, otherwise > base.tech[field] ? otherwise : undefined];
  });
  return { ...orders, tech: Object.fromEntries(levels), build_order: null, buy_missing: undefined };
}

/** The orders that build the design instead, and buy whatever tech and parts it takes. */
export function withShip(setup: Setup, base: Base, before: BaseOrders, design: Design): BaseOrders {
  const orders = withoutShip(setup, base, before);
  const parts = missingParts(setup, base, orders, design);
  const levels = keysOf(FIELDS).map((field) => {
    const level = Math.max(orders.tech?.[field] ?? 0, techFor(parts, field));
    return [field, level > base.tech[field] ? level : undefined];
  });
  return { ...orders, tech: Object.fromEntries(levels), build_order: design, buy_missing: true };
}
