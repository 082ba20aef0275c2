/** The universe and the rules of a Planets game. What is left alone is not sent, so a script can set it. */
import type { VNode } from "preact";
import type { Schema } from "../../api/client";
import type { Entry } from "../../forms/Entry";
import { ChipsField, Fold } from "../../forms/inputs";
import { CheckField, NumberField, SelectField } from "../../ui/fields";
import { choicesOf } from "../../ui/names";
import { Card } from "../../ui/Page";
import { RaceField } from "../RaceField";
import { seatNumbers } from "./choices";
import { MapPreview } from "./MapPreview";
import { FoundSettings } from "./NamedSettings";
import { PlanetsFiles } from "./PlanetsFiles";
import { VictoryFields } from "./VictoryFields";

interface Props {
  entry: Entry<Schema<"PlanetsSettings">>;
  seats: number;
}

const USUAL_PLANETS_A_SEAT = 45;
const SHAPES = choicesOf({ square: "Square", round: "Round", spiral: "Spiral", clusters: "Clusters" });
const DIALECTS = choicesOf({ phost: "PHost", thost: "Host", nu: "Nu" });
const LEVELS = choicesOf({
  none: "None",
  some: "Some",
  average: "Average",
  "above-average": "Above average",
  abundant: "Abundant",
  "extra-abundant": "Extra abundant",
});
/** With each one's label and default. */
const RICHES = [
  ["minerals", "Minerals", "above-average"],
  ["home_minerals", "Minerals at home", "average"],
  ["natives", "Natives", "average"],
  ["home_natives", "Natives at home", "none"],
  ["cargo", "Goods", "average"],
  ["home_cargo", "Goods at home", "above-average"],
  ["contraband", "Money for colonizers", "some"],
] as const;

export function PlanetsSettings({
  entry,
  seats,
  setSeats,
}: Props & { setSeats(seats: number): void }): VNode {
  const isGenerated = !entry.value.universe;
  const options = entry.part("options").or({});
  return (
    <Card title="Universe">
      <MapPreview entry={entry} seats={seats} />
      {entry.value.script && (
        <p class="notice info">The script's settings hold, but for those that you change here.</p>
      )}
      {isGenerated && (
        <>
          <div class="columns create-triples">
            <NumberField
              label="Number of planets"
              {...entry.fieldOr("planets", USUAL_PLANETS_A_SEAT * seats)}
            />
            <SelectField label="Shape" choices={SHAPES} {...entry.fieldOr("shape", "square")} />
            <NumberField label="Wormholes" {...entry.fieldOr("wormholes", 0)} />
          </div>
          <CheckField label="Opposite edges join" {...entry.fieldOr("wraparound", false)} />
          <Riches entry={entry} />
          <Seats entry={entry} seats={seats} />
        </>
      )}
      <Fold title="Rules and victory">
        <SelectField label="Dialect" choices={DIALECTS} {...entry.fieldOr("dialect", "phost")} />
        <VictoryFields entry={entry.part("victory")} />
        <CheckField
          label="Playable in classic clients"
          hint="Refuses whatever would keep clients such as PCC2 from playing it."
          {...entry.fieldOr("classic", false)}
        />
      </Fold>
      <Fold title="Host options">
        <p class="muted">
          Some take a list by race, as in 70, 200, 100. The{" "}
          <a href="/manual/planets/options#options" target="_blank" rel="noopener">
            manual
          </a>{" "}
          has their defaults.
        </p>
        <FoundSettings listing="PlanetsOptions" entry={options.as<Record<string, unknown>>(options.value)} />
      </Fold>
      <PlanetsFiles entry={entry} seats={seats} setSeats={setSeats} />
    </Card>
  );
}

function Riches({ entry }: Pick<Props, "entry">): VNode {
  return (
    <Fold title="Riches and homeworlds">
      <div class="columns create-pairs">
        {RICHES.map(([name, label, usual]) => (
          <SelectField<Schema<"PlanetsLevel">>
            key={name}
            label={label}
            choices={LEVELS}
            {...entry.fieldOr(name, usual)}
          />
        ))}
        <NumberField label="Money at home" {...entry.fieldOr("cash", 4000)} />
        <NumberField label="People at home" {...entry.fieldOr("population", 300_000)} />
      </div>
      <div>
        <CheckField
          label="A freighter and a warship for each seat"
          {...entry.fieldOr("standard_ships", true)}
        />
        <CheckField label="Three more freighters" {...entry.fieldOr("extra_freighters", false)} />
      </div>
    </Fold>
  );
}

function Seats({ entry, seats }: Props): VNode {
  const races = entry.part("races").or([]);
  const numbers = seatNumbers(seats);
  const setRace = (index: number, race: Schema<"PlanetsRace"> | null | undefined): void =>
    races.set(numbers.map((_, other) => (other === index ? race : races.value[other]) ?? null));
  return (
    <Fold title="Races and bots">
      <div class="columns create-pairs">
        {numbers.map(({ value }, index) => (
          <RaceField
            key={value}
            label={`Race of seat ${value}`}
            open="The player's wish"
            {...races.part(index).control()}
            onChange={(race) => setRace(index, race)}
          />
        ))}
      </div>
      <ChipsField label="Seats kept for bots" choices={numbers} {...entry.fieldOr("computer_players", [])} />
    </Fold>
  );
}
