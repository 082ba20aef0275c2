/** The map's tools, and the order that a right click stands for. */
import type { VNode } from "preact";
import { Button } from "../../ui/Button";
import { NumberField, SelectField } from "../../ui/fields";
import { words } from "../../ui/format";
import { type Aim, type Desk, useDesk } from "../Desk";
import { TypeMark } from "../designations";
import { walk } from "../Grid";
import type { Position, SectorType } from "../types";
import { areaAim, assaultAim, attackAim, fireAim, moveAim, sailAim } from "./aims";
import { expedition, expeditionsTo, exploreFrontier, frontier, party } from "./expeditions";
import { MOST_OF_AN_ITEM, SETTLERS } from "./fields";
import { giveStanding } from "./standing";

export function PartyFields(): VNode {
  const change = (part: Partial<typeof party.value>): void => {
    party.value = { ...party.value, ...part };
  };
  return (
    <div class="party-fields">
      <NumberField
        label="Explorers"
        hideLabel
        min={1}
        max={MOST_OF_AN_ITEM}
        value={party.value.amount}
        onChange={(amount) => change({ amount })}
      />
      <SelectField
        label="Who explores"
        hideLabel
        choices={SETTLERS}
        value={party.value.item}
        onChange={(item) => change({ item })}
      />
    </div>
  );
}

function ExploreControls(): VNode {
  const desk = useDesk();
  const left = frontier(desk).length;
  return (
    <>
      <PartyFields />
      <Button
        disabled={left === 0}
        title="Explore all free land beside yours"
        onClick={() => exploreFrontier(desk)}
      >
        Whole border
      </Button>
    </>
  );
}

/** Picking a sector again calls its explorers back. */
export function exploreAim(desk: Desk, source?: Position): Aim {
  const { realm, draft } = desk;
  return {
    prompt: "Pick free land to settle.",
    controls: <ExploreControls />,
    repeats: true,
    marksTargets: true,
    objection(at): string | undefined {
      if (!realm.isFreeLand(at)) return "Pick land that nobody owns.";
      return expedition(realm, [], at, source)
        ? undefined
        : "No way over land leads there. Land military from a ship.";
    },
    trail(at): Position[] | undefined {
      const order = expedition(realm, draft.orders, at, source);
      return order && walk(order.from, order.path);
    },
    pick(at): void {
      const [sent, order] = [expeditionsTo(desk, at), expedition(realm, draft.orders, at, source)];
      if (sent.length > 0) draft.remove(...sent);
      else if (order) draft.add(order);
    },
  };
}

export function brushAim(desk: Desk, type: SectorType): Aim {
  return {
    prompt: "Pick sectors to designate.",
    controls: (
      <Button aria-haspopup="dialog" onClick={() => desk.ask("brush")}>
        <TypeMark type={type} size={20} />
        {words(type)}
      </Button>
    ),
    repeats: true,
    objection: (at) =>
      desk.realm.now.sector(at) || expeditionsTo(desk, at).length > 0 ? undefined : "Pick a sector of yours.",
    pick: (at) => giveStanding(desk, { op: "designate", sectors: [at], type }),
  };
}

export function selectAreaAim(desk: Desk): Aim {
  return areaAim(desk, (area) => desk.show({ kind: "group", sectors: { area } }));
}

/** The first thing that the selected ship or sector can do to the target. */
export function obviousAim(desk: Desk, to: Position): Aim | undefined {
  const {
    realm,
    focus: { value: focus },
  } = desk;
  const ship = focus.kind === "ship" ? realm.now.ship(focus.ship) : undefined;
  const sector = focus.kind === "sector" ? realm.now.sector(focus.at) : undefined;
  const aims = [
    ship?.items.gun && realm.foreignShipsAt(to).length > 0 && fireAim(desk, ship),
    ship && sailAim(desk, [ship.ship]),
    ship?.items.mil && assaultAim(desk, ship),
    ship?.items.gun && fireAim(desk, ship),
    exploreAim(desk, sector && realm.start.sector(sector.at)?.at),
    sector && moveAim(desk, sector, "civ"),
    sector && attackAim(desk, sector),
    sector?.type === "fortress" && fireAim(desk, sector),
  ];
  return aims.filter((aim) => typeof aim === "object").find((aim) => !aim.objection?.(to));
}
