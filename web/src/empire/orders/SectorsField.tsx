/** Names sectors by a list, or by an area and conditions. */
import { Plus, X } from "lucide-preact";
import type { VNode } from "preact";
import { Button, IconButton } from "../../ui/Button";
import { NumberField, Segments, SelectField } from "../../ui/fields";
import { counted } from "../../ui/format";
import { choicesOf } from "../../ui/names";
import { type Aim, type Desk, useDesk } from "../Desk";
import { TYPE_CHOICES } from "../designations";
import { placeName } from "../names";
import { FIELDS, placesOf, SIGNS } from "../selections";
import type { Condition, Position, Sectors } from "../types";
import { areaAim } from "./aims";
import { MapField, parseNumbers } from "./fields";

const MOST_CONDITIONS = 10;
const MODES = [
  { value: true, label: "One by one" },
  { value: false, label: "By area and condition" },
];
const FLAGS = [
  { value: true, label: "Yes" },
  { value: false, label: "No" },
];

export function toggled({ realm: { grid } }: Desk, list: readonly Position[], at: Position): Position[] {
  const rest = list.filter((other) => !grid.same(other, at));
  return rest.length < list.length ? rest : [...list, at];
}

function listAim(desk: Desk, start: Position[], onChange: (list: Position[]) => void): Aim {
  let list = start;
  return {
    prompt: "Pick sectors to add or to take out.",
    repeats: true,
    pick(at): void {
      list = toggled(desk, list, at);
      onChange(list);
      desk.focus.value = { kind: "group", sectors: list };
    },
  };
}

function parseList(text: string): Position[] | undefined {
  const pairs = text
    .trim()
    .replace(/\s*,\s*/g, ",")
    .split(/[\s;]+/)
    .map((pair) => parseNumbers(pair, 2));
  return pairs.every((pair) => pair !== undefined) ? pairs : undefined;
}

export function SectorsField({
  value,
  onChange,
}: {
  value: Sectors;
  onChange(sectors: Sectors): void;
}): VNode {
  const desk = useDesk();
  const places = placesOf(desk.realm, value);
  const setMode = (isList: boolean): void => onChange(isList ? places : {});
  const mode = (
    <Segments label="How sectors are named" choices={MODES} value={Array.isArray(value)} onChange={setMode} />
  );
  if (Array.isArray(value)) {
    return (
      <div class="stack tight whole-row">
        {mode}
        <MapField
          label="Sectors"
          text={value.map(placeName).join("  ")}
          parse={parseList}
          advice="Type places such as 0,0 2,0"
          onChange={onChange}
          aim={() => listAim(desk, value, onChange)}
        />
      </div>
    );
  }

  const { area, where = [] } = value;
  const setArea = (next: number[] | null): void => onChange(next ? { area: next, where } : { where });
  const setWhere = (next: Condition[]): void => onChange({ ...value, where: next });
  return (
    <div class="stack tight whole-row">
      {mode}
      <MapField
        label="Area (empty for everywhere)"
        text={area ? `${placeName(area.slice(0, 2))}  ${placeName(area.slice(2))}` : ""}
        parse={(text) => (text.trim() ? parseNumbers(text, 4) : null)}
        advice="Type the north-west and the south-east corner, such as -4,-2 4,2"
        onChange={setArea}
        aim={() => areaAim(desk, setArea)}
      />
      {where.map((condition, index) => (
        <fieldset key={index} class="condition" aria-label={`Condition ${index + 1}`}>
          <ConditionFields value={condition} onChange={(next) => setWhere(where.with(index, next))} />
          <IconButton
            icon={X}
            label="Remove the condition"
            onClick={() => setWhere(where.toSpliced(index, 1))}
          />
        </fieldset>
      ))}
      <div class="row apart">
        <Button
          icon={Plus}
          disabled={where.length >= MOST_CONDITIONS}
          onClick={() => setWhere([...where, conditionOn("type")])}
        >
          Add a condition
        </Button>
        <small>{counted(places.length, "sector fits", "sectors fit")} now</small>
      </div>
    </div>
  );
}

function conditionOn(field: Condition["field"]): Condition {
  if (field === "type" || field === "planned_type") return { field, op: "=", value: "wilderness" };
  if (field === "coastal" || field === "conquered") return { field, op: "=", value: true };
  return { field, op: ">=", value: 50 };
}

function ConditionFields({
  value: condition,
  onChange,
}: {
  value: Condition;
  onChange(next: Condition): void;
}): VNode {
  const { field, op, value } = condition;
  const signs = choicesOf(SIGNS).filter(
    (sign) => typeof value === "number" || ["=", "!="].includes(sign.value),
  );
  const setValue = (next: Condition["value"]): void => onChange({ field, op, value: next });
  return (
    <>
      <SelectField
        label="Field"
        hideLabel
        choices={choicesOf(FIELDS)}
        value={field}
        onChange={(next) => onChange(conditionOn(next))}
      />
      <SelectField
        label="Comparison"
        hideLabel
        choices={signs}
        value={op}
        onChange={(next) => onChange({ field, op: next, value })}
      />
      {typeof value === "number" ? (
        <NumberField label="Value" hideLabel value={value} onChange={setValue} />
      ) : (
        <SelectField<Condition["value"]>
          label="Value"
          hideLabel
          choices={typeof value === "boolean" ? FLAGS : TYPE_CHOICES}
          value={value}
          onChange={setValue}
        />
      )}
    </>
  );
}
