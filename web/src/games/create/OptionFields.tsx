/** The options that every ruleset has. */
import type { VNode } from "preact";
import type { Schema } from "../../api/client";
import type { Entry } from "../../forms/Entry";
import { ChipsField, ListField, MomentField } from "../../forms/inputs";
import { CheckField, NumberField, SelectField } from "../../ui/fields";
import { choicesOf } from "../../ui/names";
import { DIPLOMACIES, VISIBILITIES } from "../describe";
import { seatNumbers } from "./choices";

const MISSES = [
  { value: null, label: "As suits the pace" },
  { value: 0, label: "Never" },
  ...[1, 2, 3, 4, 5, 7, 10].map((value) => ({ value, label: `After ${value} in a row` })),
];

export function OptionFields({
  entry,
  seats,
}: {
  entry: Entry<Schema<"GameOptions">>;
  /** Absent for a game that can have neither teams nor a rating. */
  seats?: number;
}): VNode {
  return (
    <>
      <div class="columns create-pairs">
        <SelectField
          label="Who can see it"
          choices={choicesOf(VISIBILITIES)}
          {...entry.fieldOr("visibility", "public")}
        />
        <SelectField
          label="Messages"
          choices={choicesOf(DIPLOMACIES)}
          {...entry.fieldOr("diplomacy", "full")}
        />
        <NumberField
          label="Least reliability, in percent"
          max={100}
          {...entry.fieldOr("min_reliability", 0)}
        />
        <SelectField<number | null | undefined>
          label="Missed turns cost the seat"
          choices={MISSES}
          {...entry.field("max_misses")}
          value={entry.value.max_misses ?? null}
        />
        <NumberField label="Extensions for each seat" max={255} {...entry.fieldOr("extensions", 0)} />
        <NumberField label="Turns of holiday" max={255} {...entry.fieldOr("holiday_turns", 0)} />
      </div>
      <div>
        {seats && (
          <CheckField
            label="Rated"
            hint="It counts for ratings and reliability."
            {...entry.fieldOr("rated", true)}
          />
        )}
        <CheckField
          label="Anonymous"
          hint="Nobody learns who sits where until the end."
          {...entry.fieldOr("anonymous", false)}
        />
        <CheckField label="Start when it is full" {...entry.fieldOr("start_when_full", false)} />
      </div>
      <MomentField
        label="Start at (optional)"
        hint="In your own time, if anyone has joined by then."
        {...entry.field("start_at")}
      />
      {seats && (
        <ListField entry={entry.part("teams").or([])} noun="team" fresh={[]}>
          {(team, index) => (
            <ChipsField
              label={`Seats of team ${index + 1}`}
              choices={seatNumbers(seats)}
              {...team.control()}
            />
          )}
        </ListField>
      )}
    </>
  );
}
