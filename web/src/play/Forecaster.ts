/** Follows a draft with its forecast, one request at a time. */
import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { isPassing } from "../api/client";
import type { Forecast, Orders, Ruleset } from "../api/documents";
import type { SeatApi } from "./SeatApi";

export interface Foreseen<Name extends Ruleset> {
  /** The orders that it is for, into which its problems point. They trail the draft by a moment. */
  orders: Orders<Name>;
  turns: number;
  forecast: Forecast<Name>;
}

/** Keeps a dragged slider within the server's rate of requests. */
const PAUSE_MS = 150;
const RETRY_MS = 3000;

export class Forecaster<Name extends Ruleset> {
  readonly latest = signal<Foreseen<Name>>();
  #isBusy = false;
  #isStopped = false;

  constructor(
    private readonly seat: SeatApi<Name>,
    private readonly orders: ReadonlySignal<Orders<Name>>,
    private readonly turns: ReadonlySignal<number>,
  ) {}

  /** Fetches a first forecast. If that fails, `start` tries again. */
  async prepare(): Promise<void> {
    const [orders, turns] = [this.orders.peek(), this.turns.peek()];
    const forecast = await this.of(orders).catch(() => undefined);
    if (forecast) this.latest.value = { orders, turns, forecast };
  }

  /** Gives the function that stops it. */
  start(): () => void {
    const stop = effect(() => void this.#ask(this.orders.value, this.turns.value));
    return () => {
      this.#isStopped = true;
      stop();
    };
  }

  /** Without a request if the answer is at hand. */
  async of(orders: Orders<Name>): Promise<Forecast<Name>> {
    const [latest, turns] = [this.latest.peek(), this.turns.peek()];
    if (latest?.orders === orders && latest.turns === turns) return latest.forecast;
    return await this.seat.forecast(orders, turns);
  }

  async #ask(orders: Orders<Name>, turns: number): Promise<void> {
    if (this.#isBusy || this.#isStopped) return;
    this.#isBusy = true;
    let mustRetry = false;
    try {
      this.latest.value = { orders, turns, forecast: await this.of(orders) };
    } catch (error) {
      // Saving the same orders meets the same refusal, and shows it.
      mustRetry = isPassing(error);
    }
    await new Promise((resolve) => setTimeout(resolve, mustRetry ? RETRY_MS : PAUSE_MS));
    this.#isBusy = false;
    const [nowOrders, nowTurns] = [this.orders.peek(), this.turns.peek()];
    if (mustRetry || nowOrders !== orders || nowTurns !== turns) await this.#ask(nowOrders, nowTurns);
  }
}
