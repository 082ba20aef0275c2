/** The turn's list of orders: changes to it, and what the forecast says of each. */
import { computed, signal } from "@preact/signals";
import type { Schema } from "../../api/client";
import { inDraft, isWithin } from "../../api/pointers";
import type { Turn } from "../../play/Turn";
import { toast } from "../../ui/toasts";
import { endOf } from "../Grid";
import type { Realm } from "../Realm";
import type { Op, Order, OrderOf, Position, Result } from "../types";

export interface Verdict {
  result?: Result;
  /** Why it is held back. */
  problem?: string;
}

const MOST_ORDERS = 1000;
const MOST_TELEGRAMS = 20;

function blame(faults: readonly Schema<"Fault">[], index: number): string | undefined {
  const pointer = `/orders/${index}`;
  return faults.find((it) => isWithin(it.pointer, pointer) || isWithin(pointer, it.pointer))?.detail;
}

export class Draft {
  /** The index of the order whose form is open. */
  readonly editing = signal<number>();

  /** By the order itself, since a forecast trails the draft and its indexes may have shifted. */
  readonly #judged = computed((): { verdicts: Map<Order, Verdict>; governors: Result[] } => {
    const latest = this.turn.preview.latest.value;
    const results = latest?.forecast.results ?? [];
    const faults = latest?.forecast.problems.map(inDraft) ?? [];
    const verdicts = new Map<Order, Verdict>();
    // Results, and the faults that only saving finds, count just the orders that are of sound form.
    let sound = 0;
    for (const [index, order] of (latest?.orders.orders ?? []).entries()) {
      const malformed = blame(faults, index);
      const problem = malformed ?? blame(this.turn.saver.lateFaults.value, sound);
      verdicts.set(order, problem ? { problem } : { result: results[sound] });
      if (!malformed) sound++;
    }
    return { verdicts, governors: results.slice(sound) };
  });

  constructor(
    private readonly turn: Turn<"empire">,
    private readonly realm: Realm,
  ) {}

  get orders(): readonly Order[] {
    return this.turn.orders.value.orders ?? [];
  }

  /** The moves that the governors would add. */
  get governors(): Result[] {
    return this.#judged.value.governors;
  }

  get goals(): Schema<"EmpireGoals"> {
    return this.turn.orders.value.goals ?? this.realm.view.goals;
  }

  all<Name extends Op>(op: Name): OrderOf<Name>[] {
    return this.orders.filter((order): order is OrderOf<Name> => order.op === op);
  }

  verdict(order: Order): Verdict {
    return this.#judged.value.verdicts.get(order) ?? {};
  }

  /** Where a ship would be after its courses, or after those that come before an order. */
  shipPlace(ship: number, before?: Order): Position | undefined {
    let at = this.realm.berth(ship);
    for (const order of this.orders) {
      if (order === before) break;
      if (at && order.op === "navigate" && order.ship === ship) at = endOf(at, order.path);
    }
    return at;
  }

  set(orders: readonly Order[], topic?: string): void {
    // One too many would have the whole list held back.
    if (orders.length > MOST_ORDERS || orders.filter(({ op }) => op === "telegram").length > MOST_TELEGRAMS) {
      toast(
        `A turn takes up to ${MOST_ORDERS} orders, and ${MOST_TELEGRAMS} telegrams among them. Remove some first.`,
        "bad",
      );
      return;
    }
    const edited = this.orders[this.editing.peek() ?? -1];
    this.turn.edit((draft) => {
      draft.orders = [...orders];
    }, topic);
    const index = edited ? orders.indexOf(edited) : -1;
    this.editing.value = index < 0 ? undefined : index;
  }

  add(...orders: Order[]): void {
    this.set([...this.orders, ...orders]);
  }

  /** Adds it with its form open. */
  compose(order: Order): void {
    this.add(order);
    if (this.orders.at(-1) === order) this.editing.value = this.orders.length - 1;
  }

  /** Replaces the order whose form is open. A pick on the map may come after that has moved or gone. */
  revise(order: Order): void {
    const index = this.editing.peek() ?? -1;
    if (this.orders[index]?.op !== order.op) return;
    this.turn.edit((draft) => draft.orders?.splice(index, 1, order), `order ${index}`);
  }

  remove(...unwanted: Order[]): void {
    this.set(this.orders.filter((order) => !unwanted.includes(order)));
  }

  /** Puts `order`, if there is one, in the place of those that it supersedes, or else last. */
  supersede(old: readonly Order[], order: Order | undefined, topic?: string): void {
    const place = this.orders.findIndex((other) => old.includes(other));
    const rest = this.orders.filter((other) => !old.includes(other));
    this.set(order ? rest.toSpliced(place < 0 ? rest.length : place, 0, order) : rest, topic);
  }

  move(from: number, to: number): void {
    this.set(moved(this.orders, from, to));
  }

  setGoals(change: Schema<"EmpireGoals">, topic?: string): void {
    const goals = { ...this.goals, ...change };
    this.turn.edit((draft) => {
      draft.goals = goals;
    }, topic);
  }
}

export function moved<Entry>(list: readonly Entry[], from: number, to: number): Entry[] {
  return list.toSpliced(from, 1).toSpliced(to, 0, ...list.slice(from, from + 1));
}
