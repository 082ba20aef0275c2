/** A ship's hold. In a harbor the player says what is to be aboard, and that becomes a load or an unload. */
import { Fragment, type VNode } from "preact";
import { useState } from "preact/hooks";
import { NumberField, Segments } from "../../ui/fields";
import { count } from "../../ui/format";
import { keysOf } from "../../ui/names";
import { Section } from "../../ui/Section";
import { type Desk, useDesk } from "../Desk";
import { ITEMS } from "../names";
import { describeResult } from "../orders/describe";
import type { Item, OrderOf, Position, Ship } from "../types";
import { HoldingFigure } from "./HoldingFigure";

const TIMES = [
  { value: false, label: "Before it sails" },
  { value: true, label: "On arrival" },
];

/** What is aboard after the early or the late orders, as a field's value. */
function stowage(
  { realm, draft }: Desk,
  ship: number,
  item: Item,
  isLate: boolean,
): { value: number; error?: string; onChange(aboard: number): void } {
  const orders = [...draft.all("load"), ...draft.all("unload")].filter(
    (it) => it.ship === ship && it.item === item,
  );
  const net = (some: OrderOf<"load" | "unload">[]): number =>
    some.reduce((sum, { op, amount }) => sum + (op === "load" ? amount : -amount), 0);
  const own = orders.filter(({ late = false }) => late === isLate);
  const before =
    (realm.start.ship(ship)?.items[item] ?? 0) + (isLate ? net(orders.filter(({ late }) => !late)) : 0);
  const short = own.map((order) => draft.verdict(order).result).find((result) => result?.reason);
  return {
    value: before + net(own),
    error: short && describeResult(short),
    onChange(aboard): void {
      const fields = { ship, item, amount: Math.abs(aboard - before), ...(isLate && { late: true }) };
      const op = aboard > before ? "load" : "unload";
      draft.supersede(own, aboard === before ? undefined : { op, ...fields }, `cargo ${ship} ${item}`);
    },
  };
}

export function Cargo({ ship, berth }: { ship: Ship; berth: Position }): VNode {
  const desk = useDesk();
  const { realm, turn } = desk;
  const [prefersLate, setPrefersLate] = useState(false);
  const capacity = realm.shipSpec(ship)?.capacity ?? {};
  const isHarbor = (at: Position): boolean => turn.isOpen && realm.now.sector(at)?.type === "harbor";
  const [canEarly, canLate] = [isHarbor(berth), isHarbor(ship.at) && !realm.grid.same(berth, ship.at)];
  const isLate = canLate && (prefersLate || !canEarly);
  const harbor = canEarly || canLate ? realm.now.sector(isLate ? ship.at : berth) : undefined;
  return (
    <Section title={isLate ? "Cargo on arrival" : "Cargo"}>
      {canEarly && canLate && (
        <Segments label="When it loads" choices={TIMES} value={isLate} onChange={setPrefersLate} />
      )}
      <div class={harbor ? "cargo-rows" : "figures"}>
        {keysOf(ITEMS)
          .filter((item) => capacity[item])
          .map((item) => (
            <Fragment key={item}>
              <HoldingFigure
                of={ship}
                label={ITEMS[item]}
                field={`/items/${item}`}
                unit={`of ${count(capacity[item] ?? 0)}`}
              />
              {harbor && (
                <NumberField
                  label={`${ITEMS[item]} aboard`}
                  hideLabel
                  slider
                  max={capacity[item]}
                  hint={`The harbor had ${count(realm.start.find(harbor)?.items[item] ?? 0)}`}
                  {...stowage(desk, ship.ship, item, isLate)}
                />
              )}
            </Fragment>
          ))}
      </div>
      {!harbor && turn.isOpen && <small>It loads and unloads in a harbor of yours.</small>}
    </Section>
  );
}
