/** What in PHost's files Orrery does not play as PHost would. */
import type { VNode } from "preact";

export function Caveats({ caveats }: { caveats: string[] }): VNode {
  if (caveats.length === 0) return <p class="notice good">Orrery plays all that these files say.</p>;
  return (
    <div class="notice warn stack tight">
      <strong>Left out, or played otherwise</strong>
      <ul class="import-caveats" aria-label="Left out, or played otherwise">
        {caveats.map((caveat) => (
          <li key={caveat}>{caveat}</li>
        ))}
      </ul>
    </div>
  );
}
