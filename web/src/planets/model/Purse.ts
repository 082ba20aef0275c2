/** What a planet has left after the draft. It is added up here, so that it never trails a quick hand. */
import type { Atlas } from "./Atlas";
import type { Draft } from "./Draft";
import { affordable, goodsBy, sum, times } from "./goods";
import type { Outlook } from "./Outlook";
import { planetPrice, type Shelf, type Structure } from "./prices";
import type { Goods, Planet, PlanetOrders } from "./types";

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
    const moves = this.atlas.shipsAt(planet).map(({ id }) => this.draft.ship(id));
    const landed = goodsBy((good) => {
      const key = good === "neutronium" ? "fuel" : good;
      const net = moves.map(({ load, unload }) => (unload?.[key] ?? 0) - (load?.[key] ?? 0));
      return net.reduce((total, amount) => total + amount, planet[good] ?? 0);
    });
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

  /** A part for the starbase's storage. */
  part(planet: Planet, shelf: Shelf, id: number): Offer {
    const orders = this.draft.base(planet.id);
    const { [id]: amount = 0, ...others } = orders.buy?.[shelf] ?? {};
    const planned = this.outlook.plannedBase(planet.id).buy?.[shelf]?.[id] ?? 0;
    const more = this.outlook.planetPlan(planet.id)?.starbase?.can_buy[shelf]?.[id] ?? 0;
    const onChange = (wanted: number): void => {
      const buy = { ...orders.buy, [shelf]: wanted > 0 ? { ...others, [id]: wanted } : others };
      this.buy(planet, { starbase: { ...orders, buy } });
    };
    return { value: amount, most: Math.max(amount, planned + more), onChange };
  }

  /** The starbase's own fighters or defense posts. */
  arm(planet: Planet, kind: "fighters" | "defense"): Offer {
    const [orders, field] = [this.draft.base(planet.id), `buy_${kind}`] as const;
    const planned = this.outlook.plannedBase(planet.id)[field] ?? 0;
    const more = this.outlook.planetPlan(planet.id)?.starbase?.[`can_${field}`] ?? 0;
    const onChange = (wanted: number): void =>
      this.buy(planet, { starbase: { ...orders, [field]: wanted || undefined } });
    return { value: orders[field] ?? 0, most: Math.max(orders[field] ?? 0, planned + more), onChange };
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
}
