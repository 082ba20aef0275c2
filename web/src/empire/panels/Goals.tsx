/** The goals that governors pursue in every turn. */
import { ArrowUp, Plus, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import type { Schema } from "../../api/client";
import { Button, IconButton } from "../../ui/Button";
import { CheckField, NumberField } from "../../ui/fields";
import { counted } from "../../ui/format";
import { Section } from "../../ui/Section";
import { type Desk, useDesk } from "../Desk";
import { moved } from "../orders/Draft";
import { SectorsField } from "../orders/SectorsField";
import type { Sectors } from "../types";

const MOST_ENTRIES = 10;
const MOST_CIVILIANS = 999;

export function addStaffing({ draft }: Desk, sectors: Sectors): void {
  draft.setGoals({ staff: [...(draft.goals.staff ?? []), { sectors, civ: 300 }] });
}

export function Goals(): VNode {
  const desk = useDesk();
  const { draft, turn } = desk;
  const { feed = false, staff = [] } = draft.goals;
  const setStaff = (next: Schema<"EmpireStaffing">[], topic?: string): void =>
    draft.setGoals({ staff: next }, topic);
  const problem = turn.problemAt("/goals");
  return (
    <fieldset class="stack" disabled={!turn.isOpen}>
      <p class="muted">
        Governors move food and people for you in every turn, with the BTUs and the mobility that your orders
        leave.
        {turn.isOpen && ` In this one they make ${counted(draft.governors.length, "move")}.`}
      </p>
      {problem && <p class="notice bad">The goals are held back: {problem}.</p>}
      <CheckField
        label="Feed everyone"
        hint="Brings each sector the food that its people and their babies need."
        value={feed}
        onChange={(isOn) => draft.setGoals({ feed: isOn })}
      />
      <Section title="Staffing">
        <small>Brings sectors up to so many civilians. An earlier entry is served first.</small>
        {staff.map((entry, index) => (
          <fieldset key={index} class="card stack tight staffing" aria-label={`Staffing ${index + 1}`}>
            <NumberField
              label="Civilians in each"
              min={1}
              max={MOST_CIVILIANS}
              slider
              value={entry.civ}
              onChange={(civ) => setStaff(staff.with(index, { ...entry, civ }), `staff ${index}`)}
            >
              <IconButton
                icon={ArrowUp}
                label="Serve it earlier"
                disabled={index === 0}
                onClick={() => setStaff(moved(staff, index, index - 1))}
              />
              <IconButton
                icon={Trash2}
                label="Remove the entry"
                onClick={() => setStaff(staff.toSpliced(index, 1))}
              />
            </NumberField>
            <SectorsField
              value={entry.sectors}
              onChange={(sectors) => setStaff(staff.with(index, { ...entry, sectors }), `staff ${index}`)}
            />
          </fieldset>
        ))}
        <Button icon={Plus} disabled={staff.length >= MOST_ENTRIES} onClick={() => addStaffing(desk, {})}>
          Staff sectors
        </Button>
      </Section>
    </fieldset>
  );
}
