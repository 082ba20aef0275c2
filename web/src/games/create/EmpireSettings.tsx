import type { VNode } from "preact";
import { Card } from "../../app/Page";
import type { Entry } from "../../forms/Entry";
import { Fold } from "../../forms/inputs";
import { ChosenSettings, FoundSettings } from "./NamedSettings";

const MAIN = {
  turn_limit: "Last turn",
  victory_pct: "Land that wins, in percent",
  area_per_nation: "Area for each nation",
  continent_size: "Continent size",
  islands: "Islands",
  mountain_pct: "Mountains, in percent",
  start_money: "Money at the start",
  plague: "Plague",
};

export function EmpireSettings({ entry }: { entry: Entry<Record<string, unknown>> }): VNode {
  return (
    <Card
      title="World"
      about="An empty field keeps its default. The map is drawn in secret when the game starts."
    >
      <ChosenSettings listing="EmpireSettings" entry={entry} labels={MAIN} />
      <Fold title="More settings">
        <p class="muted">
          A rate is a numerator and a denominator, as in 5/1000. The{" "}
          <a href="/manual/empire#settings" target="_blank" rel="noopener">
            manual
          </a>{" "}
          lists them all.
        </p>
        <FoundSettings listing="EmpireSettings" entry={entry} except={Object.keys(MAIN)} />
      </Fold>
    </Card>
  );
}
