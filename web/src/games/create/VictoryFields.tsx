/** How a Planets game is won. */
import type { VNode } from "preact";
import type { Schema } from "../../api/client";
import type { Entry } from "../../forms/Entry";
import { NumberField, SelectField } from "../../ui/fields";
import { choicesOf } from "../../ui/names";

type Victory = Schema<"PlanetsVictory">;

const VICTORY_NAMES = choicesOf({
  last_standing: "The last left",
  planet_share: "A share of the planets",
  score: "The best score",
});
const VICTORIES: Record<Victory["kind"], Victory> = {
  last_standing: { kind: "last_standing" },
  planet_share: { kind: "planet_share", percent: 40, turns: 5 },
  score: { kind: "score", turn: 80 },
};

export function VictoryFields(props: { entry: Entry<Victory | null | undefined> }): VNode {
  const entry = props.entry.or(VICTORIES.last_standing);
  const victory = entry.value;
  return (
    <>
      <SelectField
        label="Who wins"
        choices={VICTORY_NAMES}
        value={victory.kind}
        onChange={(kind) => entry.set(VICTORIES[kind])}
      />
      {victory.kind === "planet_share" && (
        <div class="columns">
          <NumberField label="Percent of all planets" {...entry.as(victory).field("percent")} />
          <NumberField label="Held for turns in a row" {...entry.as(victory).field("turns")} />
        </div>
      )}
      {victory.kind === "score" && <NumberField label="After turn" {...entry.as(victory).field("turn")} />}
    </>
  );
}
