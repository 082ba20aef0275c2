/** A board's keys, and the ways to its manual and hints. */
import type { VNode } from "preact";
import { Button } from "../ui/Button";
import type { Shortcut } from "../ui/useKeys";
import { hintsSeen } from "./Hints";

const MAP_KEYS = [
  { key: "Arrows", label: "Move the map, when it has the focus; with Shift, slowly" },
  { key: "Enter", label: "Act on the middle of the map, as a click would" },
  { key: "+ −", label: "Zoom the map" },
];

/** Keys that do the same, such as the digits, are shown by their first and last. */
function spell(keys: readonly string[]): string {
  const shown = keys.length > 2 ? [keys[0], "…", keys.at(-1)] : keys;
  return shown.join(" ").replace(/(?<!\w)[A-Z](?!\w)/g, "Shift+$&");
}

export function Help({ ruleset, shortcuts }: { ruleset: string; shortcuts: readonly Shortcut[] }): VNode {
  const showHints = (): void => {
    hintsSeen.value = hintsSeen.value.filter((seen) => seen !== ruleset);
  };
  return (
    <div class="stack">
      <div class="row">
        <a class="button" href={`/manual/${ruleset}`} target="_blank" rel="noopener">
          Open the manual
        </a>
        <Button onClick={showHints}>Show the hints</Button>
      </div>
      <h3>Keys</h3>
      <dl class="keys">
        {[...Map.groupBy([...shortcuts, ...MAP_KEYS], ({ label }) => label)].map(([label, alike]) => (
          <div key={label}>
            <dt>
              <kbd>{spell(alike.map(({ key }) => key))}</kbd>
            </dt>
            <dd>{label}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
