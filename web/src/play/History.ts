/** A value with undo and redo. */
import { computed, signal } from "@preact/signals";

const MOST_STEPS = 500;
const MERGE_MS = 1500;

export class History<Value> {
  readonly #state;
  #last = { topic: undefined as string | undefined, at: 0 };

  readonly present = computed((): Value => this.#state.value.present);
  readonly canUndo = computed((): boolean => this.#state.value.past.length > 0);
  readonly canRedo = computed((): boolean => this.#state.value.future.length > 0);

  constructor(present: Value) {
    this.#state = signal({ past: [] as Value[], present, future: [] as Value[] });
  }

  /** Quick changes with the same topic, such as those of one slider, are undone together. */
  push(next: Value, topic?: string): void {
    const { past, present } = this.#state.peek();
    if (next === present) return;
    const merges = topic !== undefined && topic === this.#last.topic && Date.now() - this.#last.at < MERGE_MS;
    this.#last = { topic, at: Date.now() };
    this.#state.value = {
      past: merges ? past : [...past, present].slice(-MOST_STEPS),
      present: next,
      future: [],
    };
  }

  undo(): void {
    const { past, present, future } = this.#state.peek();
    this.#step(past.slice(0, -1), past.at(-1), [present, ...future]);
  }

  redo(): void {
    const { past, present, future } = this.#state.peek();
    this.#step([...past, present], future[0], future.slice(1));
  }

  #step(past: Value[], present: Value | undefined, future: Value[]): void {
    if (present === undefined) return;
    this.#last.topic = undefined;
    this.#state.value = { past, present, future };
  }
}
