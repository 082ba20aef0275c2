/** The to-do list: what is held back, then the forecast's warnings. */
import type { Schema } from "../api/client";
import type { Task } from "../play/Todo";
import { counted } from "../ui/format";
import type { Desk } from "./Desk";
import { describe, describeResult, placesIn } from "./orders/describe";
import { unfinishedVoyages } from "./orders/expeditions";
import type { Order } from "./types";

const MOST_IDLE_LISTED = 8;
const WEIGHTS: Task["weight"][] = ["problem", "warning", "idea"];

function orderTask(desk: Desk, order: Order, index: number): Task[] {
  const { realm, draft } = desk;
  const { problem, result } = draft.verdict(order);
  // A long voyage is meant to take several turns.
  const isUnderWay =
    order.op === "navigate" && result?.status === "partial" && result.reason === "no_mobility";
  const trouble = problem ?? (result?.reason && !isUnderWay ? describeResult(result) : undefined);
  if (!trouble) return [];
  const open = (): void => {
    desk.openPanel("orders");
    draft.editing.value = index;
    desk.reveal(placesIn(realm, order)[0]);
  };
  const text = `${describe(realm, order)}${problem ? ":" : "."} ${trouble}`;
  return [
    {
      key: `order ${index}`,
      text,
      weight: problem ? "problem" : "warning",
      open,
      discard: () => draft.remove(order),
    },
  ];
}

function fieldTask(desk: Desk, field: "goals" | "memo", panel: string): Task[] {
  const { turn } = desk;
  const problem = turn.problemAt(`/${field}`);
  if (!problem) return [];

  const discard = (): void => turn.edit((orders) => delete orders[field]);
  return [
    {
      key: field,
      text: `Your ${panel}: ${problem}`,
      weight: "problem",
      open: () => desk.openPanel(panel),
      discard,
    },
  ];
}

function warningTask(desk: Desk, warning: Schema<"EmpireWarning">): Task {
  const { realm } = desk;
  const open = (): void => {
    const seat = realm.now.sectors.find(({ type }) => type === "capital" || type === "mountain");
    if ("ship" in warning) desk.show({ kind: "ship", ship: warning.ship });
    else if ("at" in warning) desk.showSector(warning.at);
    else if (warning.kind === "no_capital" && seat) desk.showSector(seat.at);
    else desk.openPanel("budget");
  };
  const key = [
    warning.kind,
    "at" in warning && warning.at,
    "ship" in warning && warning.ship,
    "item" in warning && warning.item,
  ].join(" ");
  return { key, text: warning.text, weight: warning.kind.startsWith("idle") ? "idea" : "warning", open };
}

/** Many sectors without a plan are one task, which selects them all. */
function warningTasks(desk: Desk): Task[] {
  const warnings = desk.realm.warnings.filter(({ kind }) => kind !== "order_falls_short");
  const others = warnings.filter(({ kind }) => kind !== "idle_sector");
  const idle = warnings.length - others.length;
  if (idle <= MOST_IDLE_LISTED) return warnings.map((warning) => warningTask(desk, warning));
  const open = (): void =>
    desk.show({
      kind: "group",
      sectors: { where: [{ field: "planned_type", op: "=", value: "wilderness" }] },
    });
  const text = `${idle} sectors are wilderness, and nothing is planned for them`;
  return [
    ...others.map((warning) => warningTask(desk, warning)),
    { key: "idle", text, weight: "idea", open },
  ];
}

function ideas(desk: Desk): Task[] {
  const tasks: Task[] = [];
  const voyages = unfinishedVoyages(desk).length;
  if (voyages > 0) {
    const text = `${counted(voyages, "ship has", "ships have")} a voyage to finish`;
    tasks.push({ key: "voyages", text, weight: "idea", open: () => desk.openPanel("orders") });
  }
  if (desk.realm.isInSanctuary) {
    const text = "Your nation is still in sanctuary. Exploring or designating breaks it";
    tasks.push({ key: "sanctuary", text, weight: "idea", open: () => desk.showSector([0, 0]) });
  }
  return tasks;
}

export function tasksOf(desk: Desk): Task[] {
  if (!desk.turn.isOpen) return [];
  const tasks = [
    ...fieldTask(desk, "goals", "goals"),
    ...fieldTask(desk, "memo", "notes"),
    ...desk.draft.orders.flatMap((order, index) => orderTask(desk, order, index)),
    ...ideas(desk),
    ...warningTasks(desk),
  ];
  return tasks.sort((a, b) => WEIGHTS.indexOf(a.weight) - WEIGHTS.indexOf(b.weight));
}
