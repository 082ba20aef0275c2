import { ArrowLeftToLine, ArrowRightToLine } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, IconButton } from "../../ui/Button";
import { NumberField, SelectField } from "../../ui/fields";
import { count } from "../../ui/format";
import { type Bridge, useBridge } from "../Bridge";
import { FREIGHT, type Freight, type Partner } from "../model/Dock";
import { ordered } from "../model/Draft";
import type { Ship } from "../model/types";
import { Controls, Gauge, Key, Problem, Section } from "../parts/layout";

function describe({ atlas }: Bridge, partner: Partner): { label: string; about?: string } {
  if (partner === "space") return { label: "open space", about: "What leaves the ship here is lost." };
  if ("ship" in partner) {
    const about = atlas.owns(partner.ship)
      ? undefined
      : "What you send to this foreign ship arrives during the turn.";
    return { label: atlas.shipName(partner.ship), about };
  }
  const { name, owner } = partner.planet;
  if (atlas.owns(partner.planet)) return { label: name };
  return { label: name, about: owner ? "Clans that you unload attack it." : "Unload clans to settle it." };
}

export function repeatLoad({ dock, focus }: Bridge, ship: Ship): void {
  dock.setInOrbit(ship, focus.lastLoad.value ?? {});
}

function Row({ ship, partner, kind }: { ship: Ship; partner: Partner; kind: Freight }): VNode {
  const { dock, focus } = useBridge();
  const [label, aboard, stock] = [FREIGHT[kind], dock.aboard(ship, kind), dock.stock(ship, partner, kind)];
  const [least, most] = dock.range(ship, partner, kind);
  const set = (amount: number): void => {
    dock.set(ship, partner, kind, amount);
    if (stock === undefined) return;
    focus.lastLoad.value = Object.fromEntries(dock.kinds(ship).map((it) => [it, dock.aboard(ship, it)]));
  };
  // Typing 0 or a large number does the same as the buttons, so Tab passes them by.
  return (
    <div class="hold-row">
      <Gauge label={label} of={ship} path={kind} />
      <Controls class="hold-amount" stop="cargo">
        <IconButton
          icon={ArrowLeftToLine}
          label={`Empty ${label.toLowerCase()}`}
          tabIndex={-1}
          disabled={aboard <= least}
          onClick={() => set(least)}
        />
        <NumberField
          label={`${label} aboard`}
          hideLabel
          slider
          value={aboard}
          min={least}
          max={most}
          disabled={least >= most}
          onChange={set}
        />
        <IconButton
          icon={ArrowRightToLine}
          label={`Fill ${label.toLowerCase()}`}
          tabIndex={-1}
          disabled={aboard >= most}
          onClick={() => set(most)}
        />
      </Controls>
      <small class="number">{stock === undefined ? "" : count(stock)}</small>
    </div>
  );
}

/** What is aboard. Changing an amount moves the difference to or from the chosen partner. */
export function Hold({ ship }: { ship: Ship }): VNode {
  const bridge = useBridge();
  const { atlas, dock, draft, focus } = bridge;
  const [chosen, setChosen] = useState(0);
  const partners = dock.partners(ship);
  const partner = partners[chosen] ?? partners[0] ?? "space";
  const [hull, planet] = [atlas.hull(ship.hull), atlas.planetAt(ship)];
  const isHome = planet !== undefined && atlas.owns(planet);
  const room = `${count(dock.room(ship, "supplies"))} of ${count(hull.cargo)} kt free · tank ${count(hull.fuel)} kt`;
  return (
    <Section title="Cargo" aside={<small class="number">{room}</small>}>
      {planet && (
        <Controls class="course-buttons">
          <Button disabled={!isHome} onClick={() => dock.refuel(ship)}>
            Refuel <Key>f</Key>
          </Button>
          <Button onClick={() => dock.unload(ship)}>
            Unload all <Key>u</Key>
          </Button>
          <Button
            title="Load what you last loaded by hand"
            disabled={!isHome || !focus.lastLoad.value}
            onClick={() => repeatLoad(bridge, ship)}
          >
            Same load <Key>L</Key>
          </Button>
        </Controls>
      )}
      <SelectField
        label="Move cargo to and from"
        hideLabel
        choices={partners.map((it, value) => ({
          value,
          ...describe(bridge, it),
          label: `To and from ${describe(bridge, it).label}`,
        }))}
        value={partners.indexOf(partner)}
        onChange={setChosen}
      />
      {ordered(draft.ship(ship.id).route, ship.route) && (
        <small>Its route moves cargo too, unless you do so this turn.</small>
      )}
      <div class="hold">
        <div class="hold-row hold-heads" aria-hidden>
          <small>Aboard</small>
          <small>{dock.stock(ship, partner, "fuel") !== undefined && "There"}</small>
        </div>
        {dock.kinds(ship).map((kind) => (
          <Row key={kind} ship={ship} partner={partner} kind={kind} />
        ))}
      </div>
      <Problem text={draft.problem("ships", ship.id, "load", "unload", "jettison", "transfers")} />
    </Section>
  );
}
