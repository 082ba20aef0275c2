/** What a planet has left after the draft. It is added up here, so that it never trails a quick hand. */
import type { Schema } from "../../api/client";
import type { Atlas } from "./Atlas";
import type { Draft } from "./Draft";
import { affordable, goodsBy, sum, times } from "./goods";
import type { Outlook } from "./Outlook";
import { type Part, partOf, planetPrice, SHELVES, type Shelf, type Structure } from "./prices";
import type { Goods, Planet, PlanetOrders, Ship } from "./types";

type Arm = "fighters" | "defense";

/** How many of something the draft buys, how many it could, and the way to change that. */
export interface Offer {
  value: number;
  most: number;
  onChange(amount: number): void;
}

export class Purse {
  constructor(
    private readonly atlas: Atlas,
    private readonly draft: Draft,
    private readonly outlook: Outlook,
  ) {}

  left(planet: Planet, orders = this.draft.planet(planet.id)): Required<Goods> {
    const ships = this.atlas.shipsAt(planet);
    const landed = goodsBy(
      (good) => (planet[good] ?? 0) - this.loaded(ships, good === "neutronium" ? "fuel" : good),
    );
    const sale = times({ supplies: -1, megacredits: 1 }, orders.sell_supplies ?? 0);
    return sum([landed, sale, times(planetPrice(this.atlas.setup, planet.starbase, orders), -1)]);
  }

  /** Changes what a planet buys. It sells the supplies that this takes, and takes back a needless sale. */
  buy(planet: Planet, fields: Partial<PlanetOrders>): void {
    const orders = { ...this.draft.planet(planet.id), ...fields };
    const [sold, { megacredits, supplies }] = [orders.sell_supplies ?? 0, this.left(planet, orders)];
    const wasForPurchases = this.left(planet).megacredits <= 0;
    const more = megacredits < 0 || wasForPurchases ? -megacredits : 0;
    const sale = Math.max(0, sold + Math.min(more, supplies));
    this.draft.setPlanet(planet.id, { ...fields, sell_supplies: sale || undefined });
  }

  /** Whether the starbase can buy the part, with the tech that the draft gives it. */
  sells(planet: Planet, shelf: Shelf, { id, tech }: Part): boolean {
    const level = this.draft.base(planet.id).tech?.[SHELVES[shelf]] ?? planet.starbase?.tech[SHELVES[shelf]];
    const ownHulls = this.atlas.race(this.atlas.view.seat)?.hulls ?? [];
    return tech <= (level ?? 0) && (shelf !== "hulls" || ownHulls.includes(id));
  }

  /** How many of a part the draft leaves in the starbase's storage. */
  stored(planet: Planet, shelf: Shelf, id: number): number {
    const bought = this.draft.base(planet.id).buy?.[shelf]?.[id] ?? 0;
    const takers = this.atlas.shipsAt(planet).filter((it) => shelf === "torpedoes" && it.torpedo_type === id);
    return (planet.starbase?.storage[shelf]?.[id] ?? 0) + bought - this.loaded(takers, "torpedoes");
  }

  /** How many fighters or defense posts the draft leaves the starbase. */
  armed(planet: Planet, kind: Arm): number {
    const loaded = kind === "fighters" ? this.loaded(this.atlas.shipsAt(planet), kind) : 0;
    return (planet.starbase?.[kind] ?? 0) + (this.draft.base(planet.id)[`buy_${kind}`] ?? 0) - loaded;
  }

  /** A part for the starbase's storage. */
  part(planet: Planet, shelf: Shelf, id: number): Offer {
    const orders = this.draft.base(planet.id);
    const { [id]: amount = 0, ...others } = orders.buy?.[shelf] ?? {};
    const part = partOf(this.atlas.setup, shelf, id);
    const room = (this.#limits(planet)?.parts ?? 0) - this.stored(planet, shelf, id);
    const more = part && this.sells(planet, shelf, part) ? this.#more(planet, part.cost, room) : 0;
    const onChange = (wanted: number): void => {
      const buy = { ...orders.buy, [shelf]: wanted > 0 ? { ...others, [id]: wanted } : others };
      this.buy(planet, { starbase: { ...orders, buy } });
    };
    return { value: amount, most: amount + more, onChange };
  }

  /** The starbase's own fighters or defense posts. */
  arm(planet: Planet, kind: Arm): Offer {
    const [orders, field] = [this.draft.base(planet.id), `buy_${kind}`] as const;
    const { ship_list, prices } = this.atlas.setup;
    const price = kind === "fighters" ? ship_list.fighter_cost : prices.base_defense;
    const more = this.#more(planet, price, (this.#limits(planet)?.[kind] ?? 0) - this.armed(planet, kind));
    const onChange = (wanted: number): void =>
      this.buy(planet, { starbase: { ...orders, [field]: wanted || undefined } });
    return { value: orders[field] ?? 0, most: (orders[field] ?? 0) + more, onChange };
  }

  /** The most of a structure that the planet's orders can name, beside all else that they buy. */
  most(planet: Planet, kind: Structure): number {
    const orders = this.draft.planet(planet.id);
    const others = { ...orders, sell_supplies: 0, build: { ...orders.build, [kind]: 0 } };
    const room = (this.outlook.planetPlan(planet.id)?.limits[kind] ?? 0) - (planet[kind] ?? 0);
    return Math.max(0, Math.min(room, affordable(this.left(planet, others), this.atlas.setup.prices[kind])));
  }

  build(planet: Planet, kind: Structure, amount = this.most(planet, kind)): void {
    this.buy(planet, { build: { ...this.draft.planet(planet.id).build, [kind]: amount || undefined } });
  }

  /** What the ships take from the planet, less what they bring. */
  loaded(ships: readonly Ship[], kind: keyof Schema<"PlanetsCargo">): number {
    const moves = ships.map(({ id }) => this.draft.ship(id));
    return moves.reduce((total, { load, unload }) => total + (load?.[kind] ?? 0) - (unload?.[kind] ?? 0), 0);
  }

  #more(planet: Planet, price: Goods, room: number): number {
    return Math.max(0, Math.min(room, affordable(this.left(planet), price)));
  }

  /** No order changes them, so any forecast of the turn will do. */
  #limits(planet: Planet): Schema<"PlanetsBaseLimits"> | undefined {
    return this.outlook.planetPlan(planet.id)?.starbase?.limits;
  }
}
