/** The turn's orders, by planet and by ship. */
import { computed } from "@preact/signals";
import type { Turn } from "../../play/Turn";
import { byId } from "./Atlas";
import type { BaseOrders, Orders, PlanetOrders, ShipOrders } from "./types";

export type List = "planets" | "ships";
type Entry<Name extends List> = NonNullable<Orders[Name]>[number];
/** The lists that an edit has changed so far. They become orders once, at its end, however much it does. */
type Changed = Partial<Record<List, Map<number, PlanetOrders & ShipOrders>>>;

/** Where nothing at all is an order too: no waypoints stop a ship, and no goals dismiss a governor. */
const SAID_WHEN_EMPTY = ["waypoints", "goals", "goods"];

/** Without the fields that say nothing. */
function tidied<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value), (key, part: unknown) => {
    const isEmpty = typeof part === "object" && part !== null && Object.keys(part).length === 0;
    return isEmpty && !SAID_WHEN_EMPTY.includes(key) ? undefined : part;
  });
}

/** What the orders say, or else what stands. Unlike with `??`, a null order wins. */
export function ordered<Value>(order: Value | undefined, standing: Value): Value {
  return order === undefined ? standing : order;
}

export class Draft {
  readonly #planets = computed(() => byId(this.turn.orders.value.planets ?? []));
  readonly #ships = computed(() => byId(this.turn.orders.value.ships ?? []));
  #changed?: Changed;
  #batches = 0;

  constructor(private readonly turn: Turn<"planets">) {}

  planet(id: number): PlanetOrders {
    return (this.#changed?.planets ?? this.#planets.value).get(id) ?? { id };
  }

  base(id: number): BaseOrders {
    return this.planet(id).starbase ?? {};
  }

  ship(id: number): ShipOrders {
    return (this.#changed?.ships ?? this.#ships.value).get(id) ?? { id };
  }

  /** A field that is `undefined` leaves the orders. */
  setPlanet(id: number, fields: Partial<PlanetOrders>): void {
    this.#put("planets", { ...this.planet(id), ...fields }, fields);
  }

  setBase(id: number, fields: BaseOrders): void {
    this.#put("planets", { ...this.planet(id), starbase: { ...this.base(id), ...fields } }, fields);
  }

  setShip(id: number, fields: Partial<ShipOrders>): void {
    this.#put("ships", { ...this.ship(id), ...fields }, fields);
  }

  /** Several changes that are undone as one, and with those of the same topic just before. */
  together(changes: () => void, topic = `batch ${this.#batches++}`): void {
    this.#edit(changes, topic);
  }

  /** What is wrong with a field of an entry, such as `build/mines`. */
  problem(list: List, id: number, ...fields: string[]): string | undefined {
    const index = this.turn.preview.latest.value?.orders[list]?.findIndex((entry) => entry.id === id);
    return fields.map((field) => this.turn.problemAt(`/${list}/${index}/${field}`)).find(Boolean);
  }

  /** Takes out of an entry all that the server holds back. */
  discardFaults(list: List, id: number): void {
    const sound = this.turn.preview.latest.peek()?.forecast.sound_orders?.[list];
    this.#put(list, sound?.find((entry) => entry.id === id) ?? { id }, { discarded: true });
  }

  #put<Name extends List>(list: Name, untidy: Entry<Name>, fields: object): void {
    const entry = tidied(untidy);
    const before = list === "ships" ? this.ship(entry.id) : this.planet(entry.id);
    if (JSON.stringify(before) === JSON.stringify(entry)) return;
    const put = (changed: Changed): void => {
      const entries = changed[list] ?? byId<PlanetOrders & ShipOrders>(this.turn.orders.peek()[list] ?? []);
      if (Object.keys(entry).length > 1) entries.set(entry.id, entry);
      else entries.delete(entry.id);
      changed[list] = entries;
    };
    this.#edit(put, `${list} ${entry.id} ${Object.keys(fields)}`);
  }

  #edit(change: (changed: Changed) => void, topic: string): void {
    const outer = this.#changed;
    const changed = outer ?? {};
    this.#changed = changed;
    try {
      change(changed);
    } finally {
      this.#changed = outer;
    }
    if (outer) return;
    const lists = Object.entries(changed).map(([list, entries]) => [list, [...entries.values()]]);
    this.turn.edit((orders) => Object.assign(orders, Object.fromEntries(lists)), topic);
  }
}
