/** Turns "have so much aboard" into orders to load, unload, hand over and dump. */
import type { Schema } from "../../api/client";
import { keysOf } from "../../ui/names";
import type { Atlas } from "./Atlas";
import type { Draft } from "./Draft";
import { GOODS } from "./goods";
import type { Outlook } from "./Outlook";
import type { Purse } from "./Purse";
import type { Planet, Ship } from "./types";

export type Cargo = Schema<"PlanetsCargo">;
export type Freight = keyof Cargo;
/** The orders that get rid of cargo. */
type Dump = "jettison" | "discard";
/** The other end of a move. */
export type Partner = { planet: Planet } | { ship: Ship } | Dump;

export const FREIGHT: Record<Freight, string> = {
  fuel: GOODS.neutronium.label,
  clans: GOODS.clans.label,
  supplies: GOODS.supplies.label,
  megacredits: GOODS.megacredits.label,
  tritanium: GOODS.tritanium.label,
  duranium: GOODS.duranium.label,
  molybdenum: GOODS.molybdenum.label,
  torpedoes: "Torpedoes",
  fighters: "Fighters",
};
const IN_HOLD = keysOf(FREIGHT).filter((kind) => kind !== "fuel" && kind !== "megacredits");
const AMMUNITION: Freight[] = ["torpedoes", "fighters"];

const withAmount = (cargo: Cargo | undefined, kind: Freight, amount: number): Cargo => ({
  ...cargo,
  [kind]: amount > 0 ? amount : undefined,
});

export class Dock {
  constructor(
    private readonly atlas: Atlas,
    private readonly draft: Draft,
    private readonly outlook: Outlook,
    private readonly purse: Purse,
  ) {}

  partners(ship: Ship): Partner[] {
    const planet = this.atlas.planetAt(ship);
    const others = this.atlas.shipsAt(ship).filter(({ id }) => id !== ship.id);
    return [planet ? { planet } : "jettison", ...others.map((other) => ({ ship: other })), "discard"];
  }

  /** What the ship can carry. */
  kinds(ship: Ship): Freight[] {
    const isFitted = { torpedoes: Boolean(ship.launchers), fighters: this.atlas.hull(ship.hull).bays > 0 };
    return keysOf(FREIGHT).filter((kind) =>
      kind === "torpedoes" || kind === "fighters" ? isFitted[kind] : true,
    );
  }

  aboard(ship: Ship, kind: Freight): number {
    const gains = this.partners(ship).map((partner) => this.#gain(ship, partner, kind));
    return gains.reduce((total, gain) => total + gain, ship[kind] ?? 0);
  }

  /** What is free for it in the tank, the safe or the hold. */
  room(ship: Ship, kind: Freight): number {
    const hull = this.atlas.hull(ship.hull);
    if (kind === "fuel") return hull.fuel - this.aboard(ship, kind);
    if (kind !== "megacredits") return IN_HOLD.reduce((room, it) => room - this.aboard(ship, it), hull.cargo);
    const safe =
      (this.outlook.shipPlan(ship.id)?.money_room ?? 0) + (this.outlook.ship(ship).megacredits ?? 0);
    return safe - this.aboard(ship, kind);
  }

  /** What the partner has of it for this ship; nothing if it is not the seat's, or has no place for it. */
  stock(ship: Ship, partner: Partner, kind: Freight): number | undefined {
    if (typeof partner === "string") return undefined;
    if ("ship" in partner) {
      const other = partner.ship;
      const suits = kind === "torpedoes" ? other.torpedo_type === ship.torpedo_type : true;
      const carries = this.atlas.owns(other) && suits && this.kinds(other).includes(kind);
      return carries ? this.aboard(other, kind) : undefined;
    }
    if (!this.atlas.owns(partner.planet)) return undefined;
    if (kind === "torpedoes" || kind === "fighters") return this.#ammunition(ship, partner.planet, kind);
    return this.purse.left(partner.planet)[kind === "fuel" ? "neutronium" : kind];
  }

  /** The least and the most that the ship can have aboard by moves with this partner. */
  range(ship: Ship, partner: Partner, kind: Freight): [least: number, most: number] {
    const [aboard, stock] = [this.aboard(ship, kind), this.stock(ship, partner, kind)];
    const room = Math.max(0, this.room(ship, kind));
    if (stock === undefined) {
      const isTransportable = kind !== "megacredits" && !AMMUNITION.includes(kind);
      return [
        isTransportable || partner === "discard" ? 0 : aboard,
        aboard + Math.min(room, -this.#gain(ship, partner, kind)),
      ];
    }
    const taken =
      typeof partner !== "string" && "ship" in partner ? Math.max(0, this.room(partner.ship, kind)) : aboard;
    return [Math.max(0, aboard - taken), aboard + Math.min(room, Math.max(0, stock))];
  }

  /** Comes as near to that amount aboard as the partner allows. */
  set(ship: Ship, partner: Partner, kind: Freight, wanted: number): void {
    const [least, most] = this.range(ship, partner, kind);
    const change = Math.max(least, Math.min(most, wanted)) - this.aboard(ship, kind);
    if (change === 0) return;
    if (typeof partner === "string" || "planet" in partner) this.#shift(ship, partner, kind, change);
    else {
      const [giver, taker] = change < 0 ? [ship, partner.ship] : [partner.ship, ship];
      this.draft.together(() => this.#pass(giver, taker, kind, Math.abs(change)), `ships ${ship.id} ${kind}`);
    }
  }

  /** With the planet below, if there is one. */
  setInOrbit(ship: Ship, wanted: Cargo): void {
    const planet = this.atlas.planetAt(ship);
    if (!planet) return;
    const named = this.kinds(ship).flatMap((kind) =>
      wanted[kind] === undefined ? [] : [{ kind, to: wanted[kind] }],
    );
    // What goes off makes room for what comes on.
    named.sort((a, b) => Number(a.to > this.aboard(ship, a.kind)) - Number(b.to > this.aboard(ship, b.kind)));
    this.draft.together(() => {
      for (const { kind, to } of named) this.set(ship, { planet }, kind, to);
    });
  }

  refuel(ship: Ship): void {
    this.setInOrbit(ship, { fuel: Infinity });
  }

  /** All but fuel and ammunition. */
  unload(ship: Ship): void {
    this.setInOrbit(ship, {
      tritanium: 0,
      duranium: 0,
      molybdenum: 0,
      supplies: 0,
      clans: 0,
      megacredits: 0,
    });
  }

  #shift(ship: Ship, partner: Dump | { planet: Planet }, kind: Freight, change: number): void {
    const gain = this.#gain(ship, partner, kind) + change;
    const { load, unload, ...dumps } = this.draft.ship(ship.id);
    const orders =
      typeof partner === "string"
        ? { [partner]: withAmount(dumps[partner], kind, -gain) }
        : { load: withAmount(load, kind, gain), unload: withAmount(unload, kind, -gain) };
    this.draft.setShip(ship.id, orders);
  }

  /** Own ships hand over before they load. So what the giver has only just loaded, the taker loads instead. */
  #pass(giver: Ship, taker: Ship, kind: Freight, amount: number): void {
    const [planet, loaded] = [this.atlas.planetAt(giver), this.draft.ship(giver.id).load?.[kind] ?? 0];
    const beyond = amount - (this.aboard(giver, kind) - loaded);
    const reloaded = this.atlas.owns(taker) ? Math.max(0, Math.min(beyond, loaded, amount)) : 0;
    if (planet && reloaded > 0) {
      this.#shift(giver, { planet }, kind, -reloaded);
      this.#shift(taker, { planet }, kind, reloaded);
    }
    const gain = this.#gain(taker, { ship: giver }, kind) + amount - reloaded;
    this.#hand(giver, taker, kind, gain);
    this.#hand(taker, giver, kind, -gain);
  }

  /** What the ship gets from the partner, or gives it if negative. */
  #gain(ship: Ship, partner: Partner, kind: Freight): number {
    if (typeof partner === "string") return -(this.draft.ship(ship.id)[partner]?.[kind] ?? 0);
    if ("planet" in partner) return this.purse.loaded([ship], kind);
    return (this.#handed(partner.ship, ship)[kind] ?? 0) - (this.#handed(ship, partner.ship)[kind] ?? 0);
  }

  /** Orders from another client may name one receiver twice. */
  #handed(from: Ship, to: Ship): Cargo {
    const total: Cargo = {};
    for (const { cargo } of this.draft.ship(from.id).transfers?.filter((it) => it.to === to.id) ?? []) {
      for (const kind of keysOf(FREIGHT)) if (cargo[kind]) total[kind] = (total[kind] ?? 0) + cargo[kind];
    }
    return total;
  }

  #hand(from: Ship, to: Ship, kind: Freight, amount: number): void {
    const cargo = withAmount(this.#handed(from, to), kind, amount);
    const others = this.draft.ship(from.id).transfers?.filter((it) => it.to !== to.id) ?? [];
    const transfers = Object.values(cargo).some(Boolean) ? [...others, { to: to.id, cargo }] : others;
    this.draft.setShip(from.id, { transfers });
  }

  #ammunition(ship: Ship, planet: Planet, kind: "torpedoes" | "fighters"): number | undefined {
    if (!planet.starbase) return undefined;
    return kind === "fighters"
      ? this.purse.armed(planet, kind)
      : this.purse.stored(planet, kind, ship.torpedo_type ?? 0);
  }
}
