/** The to-do list: what is held back, then the forecast's warnings. */
import type { Schema } from "../api/client";
import type { Task } from "../play/Todo";
import type { Desk } from "./Desk";
import { describe, describeResult, placesIn } from "./orders/describe";
import type { Order } from "./types";

function orderTask(desk: Desk, order: Order, index: number): Task[] {
  const { realm, draft } = desk;
  const { problem, result } = draft.verdict(order);
  // A long voyage is meant to take several turns.
  const isUnderWay =
    order.op === "navigate" && result?.status === "partial" && result.reason === "no_mobility";
  const trouble = problem ?? (result?.reason && !isUnderWay ? describeResult(result) : undefined);
  if (!trouble) return [];
  const open = (): void => {
    desk.endAim();
    desk.open.value = "orders";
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

function fieldTask({ turn, open }: Desk, field: "goals" | "memo", panel: string): Task[] {
  const problem = turn.problemAt(`/${field}`);
  if (!problem) return [];
  const show = (): void => {
    open.value = panel;
  };
  const discard = (): void => turn.edit((orders) => delete orders[field]);
  return [{ key: field, text: `Your ${panel}: ${problem}`, weight: "problem", open: show, discard }];
}

function warningTask(desk: Desk, warning: Schema<"EmpireWarning">): Task {
  const { realm } = desk;
  const open = (): void => {
    const seat = realm.now.sectors.find(({ type }) => type === "capital" || type === "mountain");
    if ("ship" in warning) desk.show({ kind: "ship", ship: warning.ship });
    else if ("at" in warning) desk.showSector(warning.at);
    else if (warning.kind === "no_capital" && seat) desk.showSector(seat.at);
    else desk.open.value = "budget";
  };
  const key = [
    warning.kind,
    "at" in warning && warning.at,
    "ship" in warning && warning.ship,
    "item" in warning && warning.item,
  ].join(" ");
  return { key, text: warning.text, weight: warning.kind.startsWith("idle") ? "idea" : "warning", open };
}

export function tasksOf(desk: Desk): Task[] {
  const { realm, draft, turn } = desk;
  if (!turn.isOpen) return [];
  const tasks = [
    ...fieldTask(desk, "goals", "goals"),
    ...fieldTask(desk, "memo", "notes"),
    ...draft.orders.flatMap((order, index) => orderTask(desk, order, index)),
    ...realm.warnings
      .filter(({ kind }) => kind !== "order_falls_short")
      .map((warning) => warningTask(desk, warning)),
  ];
  if (realm.isInSanctuary) {
    const text = "Your nation is still in sanctuary. Exploring or designating breaks it";
    tasks.push({ key: "sanctuary", text, weight: "idea", open: () => desk.showSector([0, 0]) });
  }
  return [
    ...tasks.filter(({ weight }) => weight === "problem"),
    ...tasks.filter(({ weight }) => weight !== "problem"),
  ];
}
