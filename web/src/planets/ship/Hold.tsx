/** What is aboard. Changing an amount moves the difference to or from the chosen partner. */
import { ArrowLeftToLine, ArrowRightToLine } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Figures } from "../../play/Figure";
import { Button, IconButton } from "../../ui/Button";
import { NumberField, SelectField } from "../../ui/fields";
import { count } from "../../ui/format";
import { Section } from "../../ui/Section";
import { type Bridge, useBridge } from "../Bridge";
import { FREIGHT, type Freight, type Partner } from "../model/Dock";
import { ordered } from "../model/Draft";
import type { Planet, Ship } from "../model/types";
import { Controls, Gauge, Key, Problem } from "../parts/layout";

function describe({ atlas }: Bridge, partner: Partner | undefined): { label: string; about?: string } {
  if (!partner) return { label: "Move cargo…" };
  if (partner === "jettison")
    return { label: "Jettison into space", about: "What leaves the ship here is lost." };
  if (partner === "discard")
    return { label: "Destroy cargo", about: "Also money and ammunition. It is lost for good." };
  if ("ship" in partner) {
    const name = atlas.shipName(partner.ship);
    if (atlas.owns(partner.ship)) return { label: `To and from ${name}` };
    return { label: `Send to ${name}`, about: "It is a foreign ship, and gets the cargo during the turn." };
  }
  const { name, owner } = partner.planet;
  if (atlas.owns(partner.planet)) return { label: `To and from ${name}` };
  return {
    label: `Down to ${name}`,
    about: owner ? "Clans that you unload attack it." : "Unload clans to settle it.",
  };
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

/** Buys ammunition at the starbase below, and takes it aboard. */
function Armory({
  ship,
  planet,
  kind,
}: {
  ship: Ship;
  planet: Planet;
  kind: "torpedoes" | "fighters";
}): VNode {
  const { dock, draft, purse } = useBridge();
  const offer =
    kind === "fighters" ? purse.arm(planet, kind) : purse.part(planet, kind, ship.torpedo_type ?? 0);
  const buy = (amount: number): void => {
    draft.together(() => {
      offer.onChange(amount);
      // With fewer bought, the ship gives back only what the starbase is then short of.
      const change =
        amount > offer.value ? amount - offer.value : Math.min(0, dock.stock(ship, { planet }, kind) ?? 0);
      dock.set(ship, { planet }, kind, dock.aboard(ship, kind) + change);
    }, `armory ${ship.id}`);
  };
  const hint = offer.most === 0 ? "The starbase lacks the tech, the goods or the room." : undefined;
  return (
    <Controls>
      <NumberField
        label={`Buy ${kind} at the starbase`}
        hint={hint}
        slider
        disabled={offer.most === 0}
        value={offer.value}
        max={Math.min(offer.most, offer.value + Math.max(0, dock.room(ship, kind)))}
        onChange={buy}
      />
    </Controls>
  );
}

export function Hold({ ship }: { ship: Ship }): VNode {
  const bridge = useBridge();
  const { atlas, dock, draft, focus } = bridge;
  const [chosen, setChosen] = useState(0);
  // In open space nothing is chosen at first, so that no slip of a finger throws cargo away.
  const partners = [...(atlas.planetAt(ship) ? [] : [undefined]), ...dock.partners(ship)];
  const partner = partners[chosen];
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
        choices={partners.map((it, value) => ({ value, ...describe(bridge, it) }))}
        value={partners.indexOf(partner)}
        onChange={setChosen}
      />
      {ordered(draft.ship(ship.id).route, ship.route) && (
        <small>Its route moves cargo too, unless you do so this turn.</small>
      )}
      {partner ? (
        <div class="hold">
          <div class="hold-row hold-heads" aria-hidden>
            <small>Aboard</small>
            <small>{dock.stock(ship, partner, "fuel") !== undefined && "There"}</small>
          </div>
          {dock.kinds(ship).map((kind) => (
            <Row key={kind} ship={ship} partner={partner} kind={kind} />
          ))}
        </div>
      ) : (
        <div class="four-figures">
          <Figures>
            {dock.kinds(ship).map((kind) => (
              <Gauge key={kind} label={FREIGHT[kind]} of={ship} path={kind} />
            ))}
          </Figures>
        </div>
      )}
      {planet?.starbase &&
        dock
          .kinds(ship)
          .map(
            (kind) =>
              (kind === "torpedoes" || kind === "fighters") && (
                <Armory key={kind} ship={ship} planet={planet} kind={kind} />
              ),
          )}
      <Problem text={draft.problem("ships", ship.id, "load", "unload", "jettison", "discard", "transfers")} />
    </Section>
  );
}
