/** Names that lead to the map. */
import type { ComponentChildren, VNode } from "preact";
import { Button } from "../../ui/Button";
import { SeatBadge } from "../../ui/seats";
import { type Bridge, useBridge } from "../Bridge";
import { partOf } from "../model/prices";
import { type Kind, placeAt, type Thing } from "../model/types";

interface LinkProps {
  to: Thing;
  /** The panel that stays open. By default it is the thing's own. */
  panel?: string;
  children?: ComponentChildren;
}

export function Link({ to, panel, children }: LinkProps): VNode {
  const bridge = useBridge();
  const name = children ?? bridge.atlas.nameOf(to);
  if (!bridge.atlas.locate(to)) return <>{name}</>;
  return (
    <Button look="link" onClick={() => bridge.show(to, panel)}>
      {name}
    </Button>
  );
}

export function Owner({ seat }: { seat: number }): VNode {
  return <SeatBadge seat={seat}>{useBridge().seatName(seat)}</SeatBadge>;
}

/** The server's texts name things by their numbers. */
const MENTION = /(\b(?:planet|ship|minefield|storm|wormhole|seat|hull) \d+\b|\(\d+, \d+\))/i;

function mentioned(bridge: Bridge, mention: string): { name: string; thing?: Thing } {
  const [first = 0, second = 0] = mention.match(/\d+/g)?.map(Number) ?? [];
  const noun = mention.replace(/ .*/, "").toLowerCase();
  if (noun === "seat") return { name: bridge.seatName(first) };
  if (noun === "hull")
    return {
      name: `${mention.slice(0, noun.length)} ${partOf(bridge.atlas.setup, "hulls", first)?.name ?? first}`,
    };
  const thing = mention.startsWith("(")
    ? placeAt({ x: first, y: second })
    : { kind: noun as Kind, id: first };
  const isNamed =
    noun === "planet" || thing.kind === "place" || (noun === "ship" && bridge.atlas.locate(thing));
  return { name: isNamed ? bridge.atlas.nameOf(thing) : mention, thing };
}

function partsOf(bridge: Bridge, text: string): { name: string; thing?: Thing }[] {
  return text.split(MENTION).map((part, index) => (index % 2 ? mentioned(bridge, part) : { name: part }));
}

/** A text of the server's, with names in place of numbers. */
export function named(bridge: Bridge, text: string): string {
  return partsOf(bridge, text)
    .map(({ name }) => name)
    .join("");
}

/** The same, with links. */
export function Linked({ text, panel }: { text: string; panel?: string }): VNode {
  return (
    <>
      {partsOf(useBridge(), text).map(({ name, thing }, index) =>
        thing ? (
          <Link key={index} to={thing} panel={panel}>
            {name}
          </Link>
        ) : (
          name
        ),
      )}
    </>
  );
}
