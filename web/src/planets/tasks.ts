/** The to-do list, and the ways of going from one thing to the next. */
import type { Schema } from "../api/client";
import { without } from "../api/pointers";
import type { Task } from "../play/Todo";
import { toast } from "../ui/toasts";
import type { Bridge } from "./Bridge";
import { keyOf, type Thing, thingsOf } from "./model/types";
import { named } from "./parts/links";
import { isGoverned } from "./planet/Governor";

type Warning = Schema<"PlanetsWarning">;

/** Where the orders are that name no planet or ship. */
const PANELS: Record<string, string> = { alliances: "allies", messages: "allies", memo: "notes" };

export function warningsOf({ turn }: Bridge): Warning[] {
  return (turn.outlook.latest.value ?? turn.preview.latest.value)?.forecast.warnings ?? [];
}

export function subjectOf(warning: Warning): Thing {
  if ("ship" in warning) return { kind: "ship", id: warning.ship };
  const isOfBase = ["idle_base", "build_lacks", "clone_unpaid"].includes(warning.kind);
  return { kind: isOfBase ? "base" : "planet", id: warning.planet };
}

function problemTask(bridge: Bridge, key: string, faults: Schema<"Fault">[]): Task {
  const { turn, draft, atlas } = bridge;
  const [, list = "", index, field] = faults[0]?.pointer.split("/") ?? [];
  const details = named(bridge, faults.map(({ detail }) => detail).join("; "));
  if (list === "ships" || list === "planets") {
    const id = turn.preview.latest.value?.orders[list]?.[Number(index)]?.id ?? 0;
    const thing: Thing = { kind: list === "ships" ? "ship" : field === "starbase" ? "base" : "planet", id };
    return {
      key: `problem ${keyOf(thing)}`,
      text: `${atlas.nameOf(thing)}, ${field?.replaceAll("_", " ")}: ${details}`,
      weight: "problem",
      open: () => bridge.show(thing),
      discard: () => draft.discardFaults(list, id),
    };
  }
  return {
    key,
    text: list ? `${list}: ${details}` : details,
    weight: "problem",
    open: () => bridge.show(bridge.selected.value, PANELS[list]),
    discard: list ? () => turn.history.push(without(turn.orders.peek(), [key])) : undefined,
  };
}

/** A planet that is left to itself, although it could build. */
function idlePlanets(bridge: Bridge): Thing[] {
  const { atlas, draft, outlook } = bridge;
  const idle = atlas.ownPlanets.filter((planet) => {
    const can = outlook.planetPlan(planet.id)?.can_build_by_selling;
    return (can?.factories || can?.mines) && !draft.planet(planet.id).build && !isGoverned(bridge, planet);
  });
  return thingsOf("planet", idle);
}

export function tasksOf(bridge: Bridge): Task[] {
  const byEntry = Map.groupBy(bridge.turn.problems.value, ({ pointer }) => pointer.split("/", 3).join("/"));
  const task = (thing: Thing, kind: string, text: string): Task => ({
    key: `${keyOf(thing)} ${kind}`,
    text,
    weight: kind.startsWith("idle") ? "idea" : "warning",
    open: () => bridge.show(thing),
  });
  const warnings = warningsOf(bridge).map((it) => {
    const [thing, text] = [subjectOf(it), named(bridge, it.text)];
    // Two warnings of a kind differ in their words, and one that changes only in its figures.
    return task(
      thing,
      `${it.kind} ${"minefield" in it ? it.minefield : ""} ${text.replace(/\d/g, "")}`,
      text,
    );
  });
  return [
    ...[...byEntry].map(([key, faults]) => problemTask(bridge, key, faults)),
    ...warnings,
    ...idlePlanets(bridge).map((it) =>
      task(it, "idle", `${bridge.atlas.nameOf(it)} could build, or have a governor`),
    ),
  ];
}

/** Goes on from the last one of that kind that was stepped to, or from the selection. */
export function stepThrough(
  bridge: Bridge,
  kind: "ship" | "planet" | "base",
  step: 1 | -1,
  among?: readonly { id: number }[],
): void {
  const { atlas, focus, selected } = bridge;
  const items = { ship: atlas.ownShips, planet: atlas.ownPlanets, base: atlas.ownBases }[kind];
  const thing = selected.value;
  const isOneOfThem = thing.kind === kind && items.some(({ id }) => id === thing.id);
  const from = isOneOfThem ? thing.id : (focus.lastStep[kind] ?? 0);
  const pool = among ?? items;
  const ordered = step > 0 ? pool : pool.toReversed();
  const next = ordered.find(({ id }) => (id - from) * step > 0) ?? ordered[0];
  focus.lastStep[kind] = next?.id;
  if (next) bridge.show({ kind, id: next.id });
  else toast(`You have no ${among ? "such " : ""}${kind}.`);
}
