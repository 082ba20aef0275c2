/** Adds up the listed prices of what a planet's orders buy. */
import type { Schema } from "../../api/client";
import { keysOf } from "../../ui/names";
import { sum, times } from "./goods";
import type { Base, BaseOrders, Design, Goods, PlanetOrders, Setup } from "./types";

export type Storage = Schema<"PlanetsStorage">;
export type Shelf = keyof Storage;
export type Field = keyof Schema<"PlanetsTech">;
export type Structure = keyof Schema<"PlanetsStructures">;

export interface Part {
  id: number;
  name: string;
  tech: number;
  cost: Goods;
}

export const STRUCTURES: Record<Structure, string> = {
  factories: "Factories",
  mines: "Mines",
  defense: "Defense posts",
};
export const FIELDS: Record<Field, string> = {
  hull: "Hull",
  engine: "Engine",
  beam: "Beam",
  torpedo: "Torpedo",
};
/** The field of tech that each kind of part needs. */
export const SHELVES: Record<Shelf, Field> = {
  hulls: "hull",
  engines: "engine",
  beams: "beam",
  launchers: "torpedo",
  torpedoes: "torpedo",
};

export function partsOn({ ship_list: list }: Setup, shelf: Shelf): Part[] {
  if (shelf === "launchers") return list.torpedoes.map((it) => ({ ...it, cost: it.launcher_cost }));
  if (shelf === "torpedoes") return list.torpedoes.map((it) => ({ ...it, cost: it.torpedo_cost }));
  return list[shelf];
}

export function partOf(setup: Setup, shelf: Shelf, id: number | null | undefined): Part | undefined {
  return partsOn(setup, shelf).find((part) => part.id === id);
}

export interface Lot {
  shelf: Shelf;
  part: Part;
  amount: number;
}

export function lotsOf(setup: Setup, storage: Storage = {}): Lot[] {
  return keysOf(SHELVES).flatMap((shelf) =>
    Object.entries(storage[shelf] ?? {}).flatMap(([id, amount]) => {
      const part = partOf(setup, shelf, Number(id));
      return part && amount > 0 ? [{ shelf, part, amount }] : [];
    }),
  );
}

/** The parts of a design, each with how many the base has yet to buy. */
export function missingParts(setup: Setup, base: Base, orders: BaseOrders, design: Design): Lot[] {
  const hull = setup.ship_list.hulls.find(({ id }) => id === design.hull);
  const needed = lotsOf(setup, {
    hulls: { [design.hull]: 1 },
    engines: { [design.engine]: hull?.engines ?? 0 },
    beams: { [design.beam_type ?? 0]: design.beams ?? 0 },
    launchers: { [design.torpedo_type ?? 0]: design.launchers ?? 0 },
  });
  return needed.map(({ shelf, part, amount }) => {
    const stored = (base.storage[shelf]?.[part.id] ?? 0) + (orders.buy?.[shelf]?.[part.id] ?? 0);
    return { shelf, part, amount: Math.max(0, amount - stored) };
  });
}

/** The level in one field that buying the lots takes. */
export function techFor(lots: readonly Lot[], field: Field): number {
  const bought = lots.filter(({ shelf, amount }) => SHELVES[shelf] === field && amount > 0);
  return Math.max(0, ...bought.map(({ part }) => part.tech));
}

export function techPrice({ prices }: Setup, base: Base, tech: BaseOrders["tech"]): Goods {
  const upTo = (level: number): number => prices.tech[level - 1] ?? 0;
  const steps = keysOf(FIELDS).map(
    (field) => upTo(tech?.[field] ?? base.tech[field]) - upTo(base.tech[field]),
  );
  return sum(steps.map((megacredits) => ({ megacredits })));
}

export function basePrice(setup: Setup, base: Base, orders: BaseOrders): Required<Goods> {
  const design = orders.buy_missing ? orders.build_order : undefined;
  const lots = [...lotsOf(setup, orders.buy), ...(design ? missingParts(setup, base, orders, design) : [])];
  return sum([
    techPrice(setup, base, orders.tech),
    times(setup.ship_list.fighter_cost, orders.buy_fighters ?? 0),
    times(setup.prices.base_defense, orders.buy_defense ?? 0),
    ...lots.map(({ part, amount }) => times(part.cost, amount)),
  ]);
}

export function planetPrice(
  setup: Setup,
  base: Base | null | undefined,
  orders: PlanetOrders,
): Required<Goods> {
  return sum([
    ...keysOf(STRUCTURES).map((kind) => times(setup.prices[kind], orders.build?.[kind] ?? 0)),
    orders.build?.starbase ? setup.prices.starbase : {},
    base ? basePrice(setup, base, orders.starbase ?? {}) : {},
  ]);
}
