/** The to-do list: orders that are held back, then the forecast's warnings. */
import { ChevronsRight, CircleAlert, Lightbulb, TriangleAlert } from "lucide-preact";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { sentence } from "../api/client";
import { Button } from "../ui/Button";
import { SelectField } from "../ui/fields";
import { counted } from "../ui/format";
import { Empty } from "../ui/Loaded";
import { toast } from "../ui/toasts";
import { horizon } from "./Turn";

export interface Task {
  /** Stays the same while the draft changes. */
  key: string;
  text: string;
  weight: "problem" | "warning" | "idea";
  /** Shows whatever it is about. */
  open(): void;
  /** Takes a faulty order out of the draft. */
  discard?(): void;
}

const LOOKS = {
  problem: { Icon: CircleAlert, tone: "bad", label: "Held back" },
  warning: { Icon: TriangleAlert, tone: "warn", label: "Warning" },
  idea: { Icon: Lightbulb, tone: "muted", label: "Idea" },
};
const HORIZONS = [1, 2, 3, 5, 10].map((value) => ({ value, label: counted(value, "turn") }));

/** Gives the function that opens the next task, or the one before. */
export function useTaskSteps(tasks: readonly Task[]): (step: 1 | -1) => void {
  const last = useRef({ key: "", index: 0 });
  return (step) => {
    const found = tasks.findIndex((task) => task.key === last.current.key);
    // A task that is done has left the list, and the next one has its place.
    const index = (found < 0 ? last.current.index + Math.min(step, 0) : found + step) % tasks.length;
    const task = tasks.at(index);
    if (!task) return toast("Nothing is left to do.", "good");
    last.current = { key: task.key, index: tasks.indexOf(task) };
    task.open();
  };
}

export function Todo({ tasks, next }: { tasks: readonly Task[]; next(): void }): VNode {
  const setHorizon = (turns: number): void => {
    horizon.value = turns;
  };
  return (
    <div class="stack">
      {tasks.length === 0 ? (
        <Empty>Nothing needs your attention.</Empty>
      ) : (
        <Button icon={ChevronsRight} onClick={next}>
          Go through them <kbd class="desk-only">n</kbd>
        </Button>
      )}
      <ul class="plain tasks">
        {tasks.map(({ key, text, weight, open, discard }) => {
          const { Icon, tone, label } = LOOKS[weight];
          return (
            <li key={key}>
              <button type="button" class="task" onClick={open}>
                <Icon size={16} class={tone} role="img" aria-label={label} />
                {sentence(text)}
              </button>
              {discard && <Button onClick={discard}>Discard</Button>}
            </li>
          );
        })}
      </ul>
      <SelectField
        label="Forecast"
        hint="How far the changes beside each figure, and these warnings, look ahead."
        choices={HORIZONS}
        value={horizon.value}
        onChange={setHorizon}
      />
    </div>
  );
}
