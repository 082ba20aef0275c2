/** Shows a board's hints one by one, until this device has seen them. */
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { remembered } from "../ui/remembered";

export interface Hint {
  text: ComponentChildren;
  /** Shows what the text speaks of. */
  show?(): void;
}

/** The rulesets whose hints this device has been through. */
export const hintsSeen = remembered<string[]>("hints-seen", []);

export function Hints({ ruleset, hints }: { ruleset: string; hints: readonly Hint[] }): VNode | null {
  const [index, setIndex] = useState(0);
  const hint = hints[index];
  if (!hint || hintsSeen.value.includes(ruleset)) return null;
  const finish = (): void => {
    hintsSeen.value = [...hintsSeen.value, ruleset];
    setIndex(0);
  };
  const advance = (): void => {
    hints[index + 1]?.show?.();
    setIndex(index + 1);
  };
  const isLast = index === hints.length - 1;
  return (
    <aside class="hint" aria-label="Hints">
      <p aria-live="polite">{hint.text}</p>
      <div class="row">
        <small class="grow">
          {index + 1} of {hints.length}
        </small>
        {!isLast && (
          <Button look="quiet" onClick={finish}>
            Skip hints
          </Button>
        )}
        <Button onClick={isLast ? finish : advance}>{isLast ? "Done" : "Next hint"}</Button>
      </div>
    </aside>
  );
}
