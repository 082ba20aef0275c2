/** Schedules, endings and acts in words. */
import type { Schema } from "../api/client";
import { counted, duration, words } from "../ui/format";

type Weekday = Schema<"Weekday">;

export const WEEKDAYS: Weekday[] = [
  "monday",
  "tuesday",
  "wednesday",
  "thursday",
  "friday",
  "saturday",
  "sunday",
];
export const shortDay = (day: Weekday): string => words(day).slice(0, 3);

export const VISIBILITIES: Record<Schema<"Visibility">, string> = {
  public: "Listed in the lobby",
  unlisted: "Anyone with the link",
  invitation_only: "By invitation only",
};

export const DIPLOMACIES: Record<Schema<"Diplomacy">, string> = {
  full: "Public and private",
  public_only: "Public only",
  none: "None",
};

export const ENDINGS: Record<Schema<"EndReason">, string> = {
  rules: "Decided by the rules",
  draw: "Drawn by vote",
  concession: "Conceded by vote",
  called_off: "Called off",
  abandoned: "Abandoned",
};

const DEPARTURES: Record<Schema<"Departure">, string> = {
  resigned: "resigned",
  missed_turns: "missed too many turns",
  removed: "was removed",
};

function days(weekdays = WEEKDAYS): string {
  return weekdays.length === WEEKDAYS.length ? "daily" : weekdays.map(shortDay).join(", ");
}

function period(seconds: number): string {
  const hours = seconds / 3600;
  if (hours % 24 === 0) return counted(hours / 24, "day").replace(/^1 /, "");
  return hours === 1 ? "hour" : duration(seconds);
}

/** As in "Every day; from turn 16, every 2 days". */
export function pace(schedule: Schema<"Schedule">): string {
  switch (schedule.kind) {
    case "manual":
      return schedule.run_when_ready ? "When all are ready" : "When the host says";
    case "interval": {
      const stages = schedule.stages?.map((it) => `; from turn ${it.from_turn}, every ${period(it.seconds)}`);
      return `Every ${period(schedule.seconds)}${stages?.join("") ?? ""}`;
    }
    case "calendar": {
      const stages = schedule.stages?.map((it) => `; from turn ${it.from_turn}, ${days(it.weekdays)}`);
      const time = `${schedule.time.slice(0, 5)} ${schedule.time_zone.replaceAll("_", " ")}`;
      return `${words(days(schedule.weekdays))} at ${time}${stages?.join("") ?? ""}`;
    }
  }
}

export function actText(act: Schema<"Act">): string {
  switch (act.kind) {
    case "not_started":
      return `Could not start: ${act.reason}`;
    case "ran_early":
      return "Ran the turn early";
    case "extended":
      return `Extended the turn by ${duration(act.seconds)}`;
    case "moved_after_downtime":
      return "Moved the deadline after downtime";
    case "rescheduled":
      return `Changed the schedule. ${pace(act.schedule)}`;
    case "rewound":
      return `Rewound to turn ${act.to_turn}`;
    case "vacated":
      return `The player of seat ${act.seat} ${DEPARTURES[act.cause]}`;
    case "offered":
      return `Offered seat ${act.seat}`;
    case "offer_withdrawn":
      return `Withdrew the offer of seat ${act.seat}`;
    case "taken_over":
      return `Seat ${act.seat} was taken over`;
    case "stand_in_arrived":
      return `A stand-in came to seat ${act.seat}`;
    case "unrated":
      return "The game became unrated";
    case "finished":
      return `Finished. ${ENDINGS[act.ending.reason]}`;
    default:
      return words(act.kind);
  }
}

/** The value of any setting of a ruleset. */
export function settingText(value: unknown): string {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (typeof value === "string") return words(value);
  if (value === null) return "Any";
  if (Array.isArray(value)) return value.map(settingText).join(", ");
  if (typeof value !== "object") return `${value}`;
  const parts = Object.entries(value).map(
    ([name, part]) => (name === "kind" ? "" : `${name}: `) + settingText(part),
  );
  return parts.join("; ");
}

/** The settings of Empire that most games change, with their labels. */
export const EMPIRE_SETTINGS = {
  turn_limit: "Last turn",
  victory_pct: "Land that wins, in percent",
  area_per_nation: "Area for each nation",
  continent_size: "Continent size",
  islands: "Islands",
  mountain_pct: "Mountains, in percent",
  start_money: "Money at the start",
  plague: "Plague",
};
