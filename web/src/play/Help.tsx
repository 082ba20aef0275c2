import type { VNode } from "preact";
import { Button } from "../ui/Button";
import type { Shortcut } from "../ui/useKeys";
import { hintsSeen } from "./Hints";

const MAP_KEYS = [
  { key: "Arrows", label: "Move the map, when it has the focus; with Shift, slowly" },
  { key: "Enter", label: "Act on the middle of the map, as a click would" },
  { key: "+ −", label: "Zoom the map" },
];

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
        {[...shortcuts, ...MAP_KEYS].map(({ key, label }) => (
          <div key={key}>
            <dt>
              <kbd>{key.replace(/(?<!\w)[A-Z]$/, "Shift+$&")}</kbd>
            </dt>
            <dd>{label}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
