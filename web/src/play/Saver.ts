/** Gets a draft to the server, less its faulty orders, without ever overwriting another device's. */
import { batch, computed, effect, type Signal, signal } from "@preact/signals";
import { explain, isPassing, Refusal, type Schema } from "../api/client";
import type { Orders, Ruleset } from "../api/documents";
import { inDraft, without } from "../api/pointers";
import { toast } from "../ui/toasts";
import type { Forecaster } from "./Forecaster";
import type { History } from "./History";
import type { SeatApi, Stored, Submission } from "./SeatApi";
import { shelve, unshelve } from "./shelf";

export type Trouble<Name extends Ruleset> =
  | { kind: "offline" }
  /** Another device has sent orders while this one had changes. Nothing is saved until the player chooses. */
  | { kind: "conflict"; theirs: Stored<Name> }
  | { kind: "refused"; reason: string };

const DELAY_MS = 400;
const RETRY_MS = 3000;
const POLL_MS = 15_000;

/** The server gives orders back as they were sent, so equal ones have equal text. */
function areEqual<Name extends Ruleset>(a: Submission<Name>, b: Submission<Name>): boolean {
  return a.ready === b.ready && JSON.stringify(a.orders) === JSON.stringify(b.orders);
}

export class Saver<Name extends Ruleset> {
  readonly trouble = signal<Trouble<Name>>();
  /** Faults that only saving finds, such as a message that the game's options forbid. */
  readonly lateFaults = signal<Schema<"Fault">[]>([]);
  readonly isSaved = computed((): boolean => areEqual(this.#draft.value, this.#settled.value));

  readonly #draft = computed(
    (): Submission<Name> => ({ orders: this.history.present.value, ready: this.ready.value }),
  );
  /** What the server has. */
  readonly #stored: Signal<Stored<Name>>;
  /** The draft whose sound part that is. */
  readonly #settled: Signal<Submission<Name>>;
  readonly #unconfirmed = signal<Submission<Name>[]>([]);
  #queue: Promise<void> = Promise.resolve();

  constructor(
    private readonly seat: SeatApi<Name>,
    private readonly history: History<Orders<Name>>,
    private readonly ready: Signal<boolean>,
    private readonly preview: Forecaster<Name>,
    stored: Stored<Name>,
  ) {
    this.#stored = signal(stored);
    this.#settled = signal(stored);
  }

  /** Gives the function that stops it, after a last save. */
  start(): () => void {
    this.#restore();
    const stopShelving = effect(() => {
      const [draft, stored, unconfirmed] = [this.#draft.value, this.#stored.value, this.#unconfirmed.value];
      const isSafe = areEqual(draft, stored) && unconfirmed.length === 0;
      shelve(this.seat.path, isSafe ? undefined : { ...draft, base: stored.tag, unconfirmed });
    });
    const stopSaving = effect(() => {
      const trouble = this.trouble.value;
      if (this.#draft.value && this.isSaved.value && !trouble) return;
      if (trouble && trouble.kind !== "offline") return;
      const timer = setTimeout(() => void this.sync(), trouble ? RETRY_MS : DELAY_MS);
      return () => clearTimeout(timer);
    });
    // A change may mend what was refused.
    const stopForgiving = this.#draft.subscribe(() => {
      if (this.trouble.peek()?.kind === "refused") this.trouble.value = undefined;
    });

    const page = new AbortController();
    const sync = (): void => void this.sync();
    const poll = setInterval(() => document.hidden || sync(), POLL_MS);
    document.addEventListener("visibilitychange", sync, page);
    addEventListener("online", sync, page);
    addEventListener("beforeunload", (event) => this.isSaved.peek() || event.preventDefault(), page);

    return () => {
      page.abort();
      clearInterval(poll);
      stopSaving();
      stopForgiving();
      if (this.isSaved.peek()) stopShelving();
      else void this.sync().then(stopShelving);
    };
  }

  /** Saves now, or with nothing to save looks for orders from another device. It never fails. */
  sync(): Promise<void> {
    this.#queue = this.#queue.then(() => this.#syncAlone());
    return this.#queue;
  }

  /** Lets another route replace the orders that have the given tag, and shows the new ones. Undo brings the draft back. */
  async replace<Receipt>(write: (tag: string) => Promise<Receipt>): Promise<Receipt> {
    const replaced = this.sync().then(async () => {
      const receipt = await write(this.#stored.peek().tag);
      this.#adopt(await this.seat.read());
      return receipt;
    });
    this.#queue = replaced.then(
      () => undefined,
      () => undefined,
    );
    return await replaced;
  }

  /** Ends a conflict. Taking the other device's orders can be undone. */
  resolve(keep: "mine" | "theirs"): void {
    const trouble = this.trouble.peek();
    if (trouble?.kind !== "conflict") return;
    batch(() => {
      this.#settle(trouble.theirs, trouble.theirs);
      if (keep === "theirs") this.#show(trouble.theirs);
      this.trouble.value = undefined;
    });
  }

  #restore(): void {
    const shelved = unshelve<Name>(this.seat.path);
    if (!shelved) return;
    const theirs = this.#stored.peek();
    this.#show(shelved);
    if (
      shelved.base !== theirs.tag &&
      ![shelved, ...shelved.unconfirmed].some((sent) => areEqual(sent, theirs))
    ) {
      // It stays on the shelf as an edit of its own base, in case the page closes before the choice.
      this.#stored.value = { ...theirs, tag: shelved.base };
      this.trouble.value = { kind: "conflict", theirs };
    }
  }

  async #syncAlone(): Promise<void> {
    if (this.trouble.peek()?.kind === "conflict") return;
    try {
      if (this.isSaved.peek() || this.#unconfirmed.peek().length > 0) await this.#catchUp();
      if (this.trouble.peek()?.kind === "conflict") return;
      if (!this.isSaved.peek()) await this.#save(this.#draft.peek());
      if (this.trouble.peek()?.kind !== "conflict") this.trouble.value = undefined;
    } catch (error) {
      this.trouble.value = isPassing(error)
        ? { kind: "offline" }
        : { kind: "refused", reason: explain(error) };
    }
  }

  async #save(draft: Submission<Name>): Promise<void> {
    const { sound_orders } = await this.preview.of(draft.orders);
    let orders = (sound_orders as Orders<Name> | undefined) ?? draft.orders;
    const faults: Schema<"Fault">[] = [];
    for (;;) {
      const refusal = await this.#send({ orders, ready: draft.ready }, draft);
      if (!refusal) break;
      if (refusal.kind === "orders-changed") return await this.#meetOtherOrders(refusal);
      const found = refusal.faults.map(inDraft);
      const rest = without(
        orders,
        found.map((fault) => fault.pointer),
      );
      if (rest === orders) throw refusal;
      faults.push(...found);
      orders = rest;
    }
    this.lateFaults.value = faults;
  }

  async #meetOtherOrders(refusal: Refusal): Promise<void> {
    const { tag } = this.#stored.peek();
    await this.#catchUp();
    if (this.trouble.peek()?.kind === "conflict") return;
    if (tag === this.#stored.peek().tag) throw refusal;
    if (!this.isSaved.peek()) await this.#save(this.#draft.peek());
  }

  async #send(sent: Submission<Name>, draft: Submission<Name>): Promise<Refusal | undefined> {
    const earlier = this.#unconfirmed.peek();
    this.#unconfirmed.value = [...earlier.filter((other) => !areEqual(other, sent)), sent];
    try {
      this.#settle(await this.seat.send(sent, this.#stored.peek().tag), draft);
    } catch (error) {
      if (isPassing(error) || !(error instanceof Refusal)) throw error;
      this.#unconfirmed.value = earlier;
      return error;
    }
  }

  /** Learns what the server has: the same, something of ours whose answer was lost, or another device's. */
  async #catchUp(): Promise<void> {
    const theirs = await this.seat.read();
    const stored = this.#stored.peek();
    if (theirs.tag === stored.tag) return;
    const draft = this.#draft.peek();
    if ([draft, stored, ...this.#unconfirmed.peek()].some((ours) => areEqual(ours, theirs))) {
      this.#settle(theirs, theirs);
    } else if (areEqual(draft, stored)) {
      this.#adopt(theirs);
      toast("Your orders were changed on another device. They are shown here now.");
    } else {
      this.trouble.value = { kind: "conflict", theirs };
    }
  }

  #settle(stored: Stored<Name>, draft: Submission<Name>): void {
    batch(() => {
      this.#stored.value = stored;
      this.#settled.value = draft;
      this.#unconfirmed.value = [];
    });
  }

  #adopt(theirs: Stored<Name>): void {
    batch(() => {
      this.#settle(theirs, theirs);
      this.#show(theirs);
    });
  }

  #show({ orders, ready }: Submission<Name>): void {
    this.history.push(orders);
    this.ready.value = ready;
  }
}
