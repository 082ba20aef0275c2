/** Small pieces that several panels share. */
import type { ComponentChildren, VNode } from "preact";
import { Button } from "../../ui/Button";
import { Section } from "../../ui/Section";
import { SeatBadge } from "../../ui/seats";
import { useDesk } from "../Desk";
import { placeName, shipName } from "../names";
import type { Position, Ship } from "../types";

export function Heading({
  mark,
  title,
  children,
}: {
  mark: VNode;
  title: string;
  children: ComponentChildren;
}): VNode {
  return (
    <header class="holding-heading panel-title">
      {mark}
      <div class="grow">
        <h2>{title}</h2>
        <small>{children}</small>
      </div>
    </header>
  );
}

/** Controls that give orders, which an earlier turn does without. */
export function WhileOpen({ children }: { children: ComponentChildren }): VNode {
  return <>{useDesk().turn.isOpen && children}</>;
}

export function PlaceLink({ at }: { at: Position }): VNode {
  const desk = useDesk();
  return (
    <Button look="link" class="number" onClick={() => desk.showSector(at)}>
      {placeName(at)}
    </Button>
  );
}

export function ShipLink({ ship }: { ship: Ship }): VNode {
  const desk = useDesk();
  return (
    <Button look="link" class="number" onClick={() => desk.show({ kind: "ship", ship: ship.ship })}>
      {shipName(ship)}
    </Button>
  );
}

export function Nation({ seat }: { seat: number }): VNode {
  return <SeatBadge seat={seat}>{useDesk().realm.nationName(seat)}</SeatBadge>;
}

export function ShipsHere({ at, besides }: { at: Position; besides?: number }): VNode | null {
  const { realm } = useDesk();
  const own = realm.shipsAt(at).filter(({ ship }) => ship !== besides);
  const foreign = realm.foreignShipsAt(at);
  if (own.length + foreign.length === 0) return null;
  return (
    <Section title="Ships here">
      {own.map((ship) => (
        <ShipLink key={ship.ship} ship={ship} />
      ))}
      {foreign.map((ship) => (
        <SeatBadge key={`${ship.nation} ${ship.ship}`} seat={ship.nation}>
          {shipName(ship)} · {realm.nationName(ship.nation)}
        </SeatBadge>
      ))}
    </Section>
  );
}

/** The forecast's warnings about one sector or ship, but for mere idleness. */
export function Warnings({ about }: { about: { at: Position; ship?: number } }): VNode {
  const { realm } = useDesk();
  const warnings = realm.warnings.filter(
    (it) =>
      !it.kind.startsWith("idle") &&
      (about.ship === undefined
        ? "at" in it && realm.grid.same(it.at, about.at)
        : "ship" in it && it.ship === about.ship),
  );
  return (
    <>
      {warnings.map(({ text }) => (
        <p key={text} class="notice warn">
          {text}
        </p>
      ))}
    </>
  );
}
