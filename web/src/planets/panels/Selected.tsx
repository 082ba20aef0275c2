/** The panel of whatever is selected, and the choice among the things at its place. */
import { ChevronLeft, ChevronRight, Navigation } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { sentence } from "../../api/client";
import { Button, IconButton } from "../../ui/Button";
import { count } from "../../ui/format";
import { Facts } from "../../ui/Page";
import { SeatBadge } from "../../ui/seats";
import { type Bridge, useBridge } from "../Bridge";
import { radiusOf } from "../model/Atlas";
import { coordinates, keyOf, type Thing } from "../model/types";
import { SendShip } from "../parts/Find";
import { NoteField } from "../parts/fields";
import { Controls } from "../parts/layout";
import { Link, named, Owner } from "../parts/links";
import { BasePanel } from "../planet/BasePanel";
import { OtherPlanet, OwnPlanet } from "../planet/PlanetPanel";
import { ForeignShip, OwnShip } from "../ship/ShipPanel";
import { stepThrough, subjectOf, warningsOf } from "../tasks";
import "./Selected.css";

function factsOf({ atlas: { view } }: Bridge, thing: Thing): Record<string, ComponentChildren> {
  const find = <Item extends { id: number }>(kind: string, items: Item[]): Item | undefined =>
    items.find(({ id }) => keyOf(thing) === `${kind} ${id}`);
  const [field, storm, end] = [
    find("minefield", view.minefields),
    find("storm", view.storms),
    find("wormhole", view.wormholes),
  ];
  if (field) {
    return {
      Kind: field.kind === "web" ? "Web" : "Mines",
      Units: field.units,
      Radius: `${Math.floor(radiusOf(field))} ly`,
      "Code from": field.code_planet && <Link to={{ kind: "planet", id: field.code_planet }} />,
      Seen: `Turn ${field.seen}`,
    };
  }
  if (storm)
    return {
      Voltage: storm.voltage,
      Radius: `${storm.radius} ly`,
      Course: `${storm.heading}° at warp ${storm.warp}`,
    };
  if (!end) return {};
  return {
    Mass: `${count(end.mass)} kt`,
    Instability: `${end.rating} of 5`,
    Leads: end.two_way ? "Both ways" : "One way",
    Seen: `Turn ${end.seen}`,
  };
}

function Details({ thing }: { thing: Thing }): VNode {
  const bridge = useBridge();
  const { atlas, place } = bridge;
  const [ship, planet] = [atlas.shipOf(thing), atlas.planetAt(place)];
  if (ship) return atlas.owns(ship) ? <OwnShip ship={ship} /> : <ForeignShip ship={ship} />;
  if (thing.kind === "base" && planet?.starbase) return <BasePanel planet={planet} base={planet.starbase} />;
  if (thing.kind === "planet" && planet)
    return atlas.owns(planet) ? <OwnPlanet planet={planet} /> : <OtherPlanet planet={planet} />;
  return (
    <>
      <Facts class="planets-facts" facts={factsOf(bridge, thing)} />
      <Controls class="row">
        <Button icon={Navigation} onClick={() => bridge.open(<SendShip to={place} />)}>
          Send a ship here
        </Button>
      </Controls>
    </>
  );
}

function Subtitle({ thing }: { thing: Thing }): VNode {
  const { atlas, place } = useBridge();
  const [ship, planet, owner] = [atlas.shipOf(thing), atlas.planetAt(place), atlas.locate(thing)?.owner];

  const facts = ship
    ? [ship.cloaked && "Cloaked", atlas.hull(ship.hull).name, !planet && coordinates(ship)]
    : planet
      ? [
          `#${planet.id}`,
          !owner && (planet.owner_seen ? "Unowned" : "Unexplored"),
          planet.temperature != null && `${planet.temperature}°`,
          coordinates(place),
        ]
      : [thing.kind === "place" ? "Open space" : coordinates(place)];
  return (
    <small class="selected-subtitle">
      {owner && (owner === atlas.view.seat ? <SeatBadge seat={owner} /> : <Owner seat={owner} />)}
      <span class="clip">{facts.filter(Boolean).join(" · ")}</span>
    </small>
  );
}

function Neighbours({ thing }: { thing: Thing }): VNode | null {
  const bridge = useBridge();
  const { atlas, place } = bridge;
  const strip = useRef<HTMLElement>(null);
  const things = [...atlas.thingsAt(place), ...atlas.fieldsAt(place)];
  useLayoutEffect(() => {
    const chip = strip.current?.querySelector<HTMLElement>("[aria-pressed=true]");
    if (chip)
      strip.current?.scrollTo({ left: chip.offsetLeft - (strip.current.clientWidth - chip.clientWidth) / 2 });
  }, [keyOf(thing)]);
  if (things.every((it) => keyOf(it) === keyOf(thing))) return null;
  return (
    <nav class="neighbours" aria-label="At this place" ref={strip}>
      {things.map((it) => {
        const [owner, ship] = [atlas.locate(it)?.owner, atlas.shipOf(it)];
        const name = it.kind === "base" ? "Starbase" : atlas.nameOf(it);
        return (
          <Button
            key={keyOf(it)}
            aria-pressed={keyOf(it) === keyOf(thing)}
            title={name}
            onClick={() => bridge.show(it)}
          >
            {owner && owner !== atlas.view.seat && <SeatBadge seat={owner} />}
            <span class="clip">{ship ? name.replace(/ #\d+$/, "") : name}</span>
            {ship && <small>#{ship.id}</small>}
          </Button>
        );
      })}
    </nav>
  );
}

/** Enter leaves a field, so that the board's keys work again. */
function leaveField({ key, target }: KeyboardEvent): void {
  if (key === "Enter" && target instanceof HTMLInputElement) target.blur();
}

export function Selected(): VNode {
  const bridge = useBridge();
  const { atlas } = bridge;
  const thing = bridge.selected.value;
  const isOwn = atlas.locate(thing)?.owner === atlas.view.seat;
  const kind =
    thing.kind === "ship" || thing.kind === "planet" || thing.kind === "base" ? thing.kind : undefined;
  const warnings = warningsOf(bridge).filter(
    (it) => keyOf(subjectOf(it)) === keyOf(thing) && !it.kind.startsWith("idle"),
  );
  // From ship to ship the panel stays scrolled to the same controls.
  const header = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    header.current?.parentElement?.scrollTo({ top: 0 });
  }, [thing.kind, isOwn]);
  return (
    <>
      <header class="selected-header" ref={header}>
        <h2 class="grow clip">{bridge.titleOf(thing)}</h2>
        {isOwn && kind && (
          <>
            <IconButton
              icon={ChevronLeft}
              label={`Previous ${kind}`}
              onClick={() => stepThrough(bridge, kind, -1)}
            />
            <IconButton
              icon={ChevronRight}
              label={`Next ${kind}`}
              onClick={() => stepThrough(bridge, kind, 1)}
            />
          </>
        )}
      </header>
      <Subtitle thing={thing} />
      <Neighbours thing={thing} />
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the fields inside */}
      <div key={`${keyOf(thing)} ${atlas.view.turn}`} class="stack selected-details" onKeyDown={leaveField}>
        <Details thing={thing} />
        <NoteField thing={thing} />
      </div>
      {warnings.length > 0 && (
        <div class="selected-warnings">
          {warnings.map(({ text }) => (
            <p key={text} class="notice warn">
              {sentence(named(bridge, text))}
            </p>
          ))}
        </div>
      )}
    </>
  );
}
