/** One seat's turn: what it knows, its draft of orders, and what will come of them. */
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { produce } from "immer";
import type { Schema } from "../api/client";
import type { Orders, Reasons, Ruleset, Setup, View } from "../api/documents";
import { inDraft, isWithin } from "../api/pointers";
import { remembered } from "../ui/remembered";
import { Forecaster } from "./Forecaster";
import { History } from "./History";
import { Saver } from "./Saver";
import type { SeatApi, Stored } from "./SeatApi";

/** How many turns the forecast beside each figure looks ahead. */
export const horizon = remembered("horizon", 1);

export class Turn<Name extends Ruleset = Ruleset> {
  readonly history: History<Orders<Name>>;
  readonly ready;
  /** The seat's objects as the draft leaves them, with costs, courses, problems and warnings. */
  readonly preview: Forecaster<Name>;
  /** The same objects some turns on. */
  readonly outlook: Forecaster<Name>;
  readonly saver: Saver<Name>;
  #reasons?: Promise<Reasons<Name>>;

  /** Why orders are held back. The pointers go into the draft. */
  readonly problems = computed((): Schema<"Fault">[] => [
    ...(this.preview.latest.value?.forecast.problems ?? []).map(inDraft),
    ...this.saver.lateFaults.value,
  ]);

  constructor(
    readonly seat: SeatApi<Name>,
    readonly game: ReadonlySignal<Schema<"Game">>,
    readonly setup: Setup<Name>,
    readonly view: View<Name>,
    stored: Stored<Name>,
    /** False for an earlier turn, and for a game that takes no orders. */
    readonly isOpen: boolean,
  ) {
    this.history = new History(stored.orders);
    this.ready = signal(stored.ready);
    this.preview = new Forecaster(seat, this.orders, signal(0));
    this.outlook = new Forecaster(seat, this.orders, horizon);
    this.saver = new Saver(seat, this.history, this.ready, this.preview, stored);
  }

  get orders(): ReadonlySignal<Orders<Name>> {
    return this.history.present;
  }

  /** Starts forecasting and saving, and gives the function that stops both. */
  start(): () => void {
    const stops = (this.isOpen ? [this.saver, this.preview, this.outlook] : []).map((part) => part.start());
    return () => {
      for (const stop of stops) stop();
    };
  }

  /** Changes the draft as if it were mutable. Quick edits with the same `topic` are undone together. */
  edit(change: (orders: Orders<Name>) => void, topic?: string): void {
    if (!this.isOpen) return;
    const changed = produce(this.orders.peek(), (draft) => void change(draft as Orders<Name>));
    this.history.push(changed, topic);
  }

  /** What is wrong with that part of the draft. */
  problemAt(pointer: string): string | undefined {
    const details = this.problems.value.filter((fault) => isWithin(fault.pointer, pointer));
    return details.map((fault) => fault.detail).join("; ") || undefined;
  }

  /** Fetched when they are first wanted. */
  reasons(): Promise<Reasons<Name>> {
    this.#reasons ??= this.seat.reasons().catch((error: unknown) => {
      this.#reasons = undefined;
      throw error;
    });
    return this.#reasons;
  }
}
