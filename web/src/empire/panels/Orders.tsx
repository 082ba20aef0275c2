/** All of the turn's orders. */
import { Navigation, Plus } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Figure, Figures } from "../../play/Figure";
import { Button } from "../../ui/Button";
import { counted } from "../../ui/format";
import { Empty } from "../../ui/Loaded";
import { keysOf } from "../../ui/names";
import { type Desk, useDesk } from "../Desk";
import { step } from "../Grid";
import { OPS } from "../orders/describe";
import { unfinishedVoyages } from "../orders/expeditions";
import { OrderList } from "../orders/OrderList";
import type { Op, OrderOf } from "../types";
import { WhileOpen } from "./parts";
import { ResultList } from "./Reports";

/** An order of each kind to start from, about what is selected. */
function blanks({ realm, places, sectors, focus: { value: focus } }: Desk): { [Name in Op]: OrderOf<Name> } {
  const [at = [0, 0]] = places;
  const to = realm.grid.wrap(step(at, "j"));
  const ship = focus.kind === "ship" ? focus.ship : (realm.now.ships[0]?.ship ?? realm.now.nation.next_ship);
  const nation = realm.view.nations.find(({ seat }) => seat !== realm.view.seat)?.seat ?? 1;
  return {
    explore: { op: "explore", item: "civ", from: at, path: "g", amount: 5 },
    move: { op: "move", item: "civ", from: at, to, amount: 10 },
    designate: { op: "designate", sectors, type: "agribusiness" },
    threshold: { op: "threshold", sectors, item: "food", amount: 50 },
    distribute: { op: "distribute", sectors, center: at },
    deliver: { op: "deliver", sectors, item: "food", direction: "j", threshold: 0 },
    build: { op: "build", at, type: "fb" },
    load: { op: "load", ship, item: "food", amount: 10 },
    unload: { op: "unload", ship, item: "food", amount: 10 },
    navigate: { op: "navigate", ship, path: "j" },
    fire: { op: "fire", ...(focus.kind === "ship" ? { ship } : { from: at }), at: to, rounds: 1 },
    attack: { op: "attack", from: at, to, amount: 10 },
    assault: { op: "assault", ship, to, amount: 10 },
    capital: { op: "capital", at },
    declare: { op: "declare", nation, stance: "neutral" },
    telegram: { op: "telegram", text: "" },
    pass: { op: "pass" },
  };
}

function Adder(): VNode {
  const desk = useDesk();
  const [isOpen, setOpen] = useState(false);
  const add = (op: Op): void => {
    setOpen(false);
    desk.draft.compose(blanks(desk)[op]);
  };
  return (
    <>
      <Button icon={Plus} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        Add an order
      </Button>
      {isOpen && (
        <fieldset class="row holding-actions" aria-label="Kinds of order">
          {keysOf(OPS).map((op) => (
            <Button key={op} onClick={() => add(op)}>
              {OPS[op]}
            </Button>
          ))}
        </fieldset>
      )}
    </>
  );
}

export function Orders(): VNode {
  const desk = useDesk();
  const { draft, realm, turn } = desk;
  const voyages = unfinishedVoyages(desk);
  const { plans } = realm;
  return (
    <>
      {plans && (
        <Figures>
          <Figure label="BTUs spent" value={plans.btu_cost} />
          <Figure label="BTUs left" value={realm.now.nation.btu} next={realm.next?.nation.btu} />
          <Figure label="Dollars spent" value={plans.money_cost} />
        </Figures>
      )}
      <WhileOpen>
        {voyages.length > 0 && (
          <Button icon={Navigation} onClick={() => draft.add(...voyages)}>
            Let {counted(voyages.length, "ship")} sail on
          </Button>
        )}
        <Adder />
      </WhileOpen>
      {draft.orders.length === 0 && (
        <Empty>
          {turn.isOpen
            ? "No orders yet. Select a sector or a ship on the map. A right click or a long press on another sector then explores, moves, sails or attacks."
            : "No orders were given."}
        </Empty>
      )}
      <OrderList />
      {draft.governors.length > 0 && (
        <details>
          <summary>Your governors add {counted(draft.governors.length, "move")}</summary>
          <ResultList results={draft.governors} />
        </details>
      )}
    </>
  );
}
