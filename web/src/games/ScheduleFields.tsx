/** When a game's turns run. */
import type { VNode } from "preact";
import type { Schema } from "../api/client";
import type { Entry } from "../forms/Entry";
import { ChipsField, DurationField, ListField } from "../forms/inputs";
import { CheckField, NumberField, Segments, SelectField, TextField } from "../ui/fields";
import { shortDay, WEEKDAYS } from "./describe";

type Schedule = Schema<"Schedule">;
type Kind<Name> = Extract<Schedule, { kind: Name }>;

const DAY = 86_400;
const OWN_ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;
const DAYS = WEEKDAYS.map((value) => ({ value, label: shortDay(value) }));
const FRESH: { [Name in Schedule["kind"]]: Kind<Name> } = {
  interval: { kind: "interval", seconds: DAY },
  calendar: { kind: "calendar", time: "20:00", time_zone: OWN_ZONE },
  manual: { kind: "manual", run_when_ready: true },
};
const KINDS = [
  { value: "interval", label: "At a pace" },
  { value: "calendar", label: "By the calendar" },
  { value: "manual", label: "No deadline" },
] as const;

export function ScheduleFields({ entry }: { entry: Entry<Schedule> }): VNode {
  const schedule = entry.value;
  const isEarly = entry.fieldOr("run_when_ready", schedule.kind !== "manual");
  return (
    <>
      <Segments
        label="Turns run"
        choices={KINDS}
        value={schedule.kind}
        onChange={(kind) => entry.set(FRESH[kind])}
      />
      {schedule.kind === "interval" && <Interval entry={entry.as(schedule)} />}
      {schedule.kind === "calendar" && <Calendar entry={entry.as(schedule)} />}
      <CheckField label="Run a turn as soon as everyone is ready" {...isEarly} />
      {isEarly.value && (
        <NumberField label="Seconds in which to take that back" {...entry.fieldOr("take_back_seconds", 3)} />
      )}
    </>
  );
}

function nextStage(stages: { from_turn: number }[] | undefined): number {
  return (stages?.at(-1)?.from_turn ?? 1) + 15;
}

function Interval({ entry }: { entry: Entry<Kind<"interval">> }): VNode {
  const fresh = { from_turn: nextStage(entry.value.stages), seconds: 2 * entry.value.seconds };
  return (
    <>
      <DurationField label="Time for a turn" {...entry.field("seconds")} />
      <ListField entry={entry.part("stages").or([])} noun="change of pace" fresh={fresh}>
        {(stage) => (
          <div class="columns">
            <NumberField label="From turn" {...stage.field("from_turn")} />
            <DurationField label="Time for each" {...stage.field("seconds")} />
          </div>
        )}
      </ListField>
    </>
  );
}

function Calendar({ entry }: { entry: Entry<Kind<"calendar">> }): VNode {
  const zones = [
    ...new Set([entry.value.time_zone, OWN_ZONE, "UTC", ...Intl.supportedValuesOf("timeZone")]),
  ].sort();
  const fresh: Schema<"CalendarStage"> = {
    from_turn: nextStage(entry.value.stages),
    weekdays: ["monday", "wednesday", "friday"],
  };
  return (
    <>
      <div class="columns">
        <TextField label="Time of day" type="time" required {...entry.field("time")} />
        <SelectField
          label="Time zone"
          choices={zones.map((value) => ({ value, label: value.replaceAll("_", " ") }))}
          {...entry.field("time_zone")}
        />
      </div>
      <ChipsField label="Days" choices={DAYS} {...entry.fieldOr("weekdays", WEEKDAYS)} />
      <ListField entry={entry.part("stages").or([])} noun="change of days" fresh={fresh}>
        {(stage) => (
          <>
            <NumberField label="From turn" {...stage.field("from_turn")} />
            <ChipsField label="Days from then" choices={DAYS} {...stage.field("weekdays")} />
          </>
        )}
      </ListField>
      <ListField entry={entry.part("skip").or([])} noun="day off" fresh="">
        {(date) => <TextField label="No deadline on" type="date" required {...date.control()} />}
      </ListField>
    </>
  );
}
