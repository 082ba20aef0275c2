/** The world and the rules of an Empire game. */
import type { VNode } from "preact";
import type { Entry } from "../../forms/Entry";
import { Fold } from "../../forms/inputs";
import { Card } from "../../ui/Page";
import { EMPIRE_SETTINGS } from "../describe";
import { ChosenSettings, FoundSettings } from "./NamedSettings";

export function EmpireSettings({ entry }: { entry: Entry<Record<string, unknown>> }): VNode {
  return (
    <Card
      title="World"
      about="An empty field keeps its default. The map is drawn in secret when the game starts."
    >
      <ChosenSettings listing="EmpireSettings" entry={entry} labels={EMPIRE_SETTINGS} />
      <Fold title="More settings">
        <p class="muted">
          A rate is a numerator and a denominator, as in 5/1000. The{" "}
          <a href="/manual/empire#settings" target="_blank" rel="noopener">
            manual
          </a>{" "}
          lists them all.
        </p>
        <FoundSettings listing="EmpireSettings" entry={entry} except={Object.keys(EMPIRE_SETTINGS)} />
      </Fold>
    </Card>
  );
}
