/** A ship's cargo route, and the dialog that sets it up. */
import { Plus, X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Schema } from "../../api/client";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { SelectField } from "../../ui/fields";
import { Section } from "../../ui/Section";
import { useBridge } from "../Bridge";
import { ordered } from "../model/Draft";
import { listed } from "../model/goods";
import { type Goods, type Ship, thingsOf } from "../model/types";
import { GoodsFields } from "../parts/fields";
import { Controls, Problem } from "../parts/layout";
import { Link } from "../parts/links";
import { Picker } from "../parts/Picker";

type Route = Schema<"PlanetsRoute">;
type Stop = Schema<"PlanetsStop">;

/** More than any hold takes. */
const ALL = 9999;
const METALS: Goods = { tritanium: ALL, duranium: ALL, molybdenum: ALL, megacredits: ALL };

function StopFields({ stop, onChange }: { stop: Stop; onChange(stop: Stop): void }): VNode {
  return (
    <>
      <div class="row">
        <Button onClick={() => onChange({ planet: stop.planet, load: METALS })}>Collect metals, money</Button>
        <Button onClick={() => onChange({ planet: stop.planet, unload: METALS })}>Deliver them</Button>
      </div>
      <GoodsFields
        label="Unload at most"
        value={stop.unload ?? {}}
        onChange={(unload) => onChange({ ...stop, unload })}
      />
      <GoodsFields
        label="Load at most"
        value={stop.load ?? {}}
        onChange={(load) => onChange({ ...stop, load })}
      />
    </>
  );
}

function RouteDialog({ ship, route }: { ship: Ship; route?: Route | null }): VNode {
  const { atlas, draft, focus } = useBridge();
  const below = atlas.planetAt(ship);
  const [stops, setStops] = useState<Stop[]>(route?.stops ?? (below ? [{ planet: below.id }] : []));
  const [next, setNext] = useState(route?.next ?? 0);
  const [isPicking, setPicking] = useState(false);
  const nameOf = ({ planet }: Stop, index: number): string =>
    `${index + 1}. ${atlas.nameOf({ kind: "planet", id: planet })}`;
  const save = (): void => {
    // Waypoints and a warp among this turn's orders would win over the governor.
    draft.setShip(ship.id, {
      route: { stops, next: Math.min(next, stops.length - 1) },
      waypoints: undefined,
      warp: undefined,
    });
    focus.closeDialog();
  };
  return (
    <Dialog title={`Route of ${atlas.shipName(ship)}`} onClose={focus.closeDialog}>
      <small>The ship serves these stops in a circle, and takes fuel and sets its warp by itself.</small>
      {stops.map((stop, index) => (
        <section key={index} class="inset stack tight" aria-label={`Stop ${index + 1}`}>
          <div class="row apart">
            <h4>{nameOf(stop, index)}</h4>
            <IconButton
              icon={X}
              label="Remove this stop"
              onClick={() => setStops(stops.toSpliced(index, 1))}
            />
          </div>
          <StopFields stop={stop} onChange={(changed) => setStops(stops.with(index, changed))} />
        </section>
      ))}
      {stops.length > 1 && (
        <SelectField
          label="Heads first for"
          choices={stops.map((stop, value) => ({ value, label: nameOf(stop, value) }))}
          value={Math.min(next, stops.length - 1)}
          onChange={setNext}
        />
      )}
      <div class="row apart">
        <Button icon={Plus} onClick={() => setPicking(true)}>
          Add a stop
        </Button>
        <Button look="primary" disabled={stops.length < 2} onClick={save}>
          {stops.length < 2 ? "Needs two stops" : "Set the route"}
        </Button>
      </div>
      {isPicking && (
        <Picker
          title="Add a stop"
          things={thingsOf("planet", atlas.planets.values())}
          from={atlas.planets.get(stops.at(-1)?.planet ?? 0) ?? ship}
          onPick={(thing) => thing.kind === "planet" && setStops([...stops, { planet: thing.id }])}
          onClose={() => setPicking(false)}
        />
      )}
    </Dialog>
  );
}

export function RouteSection({ ship }: { ship: Ship }): VNode {
  const bridge = useBridge();
  const { draft } = bridge;
  const route = ordered(draft.ship(ship.id).route, ship.route);
  const moved = (verb: string, goods?: Goods): string =>
    goods ? ` ${verb} ${listed(goods).replaceAll("9,999", "all")}.` : "";
  return (
    <Section title="Cargo route">
      {route && (
        <ol class="plain">
          {route.stops.map(({ planet, load, unload }, index) => (
            <li key={index}>
              <Link to={{ kind: "planet", id: planet }} />
              <small>{moved("Unloads", unload) + moved("Loads", load)}</small>
            </li>
          ))}
        </ol>
      )}
      <Controls class="row">
        <Button onClick={() => bridge.open(<RouteDialog ship={ship} route={route} />)}>
          {route ? "Change the route" : "Set up a route"}
        </Button>
        {route && (
          <Button onClick={() => draft.setShip(ship.id, { route: ship.route ? null : undefined })}>
            End the route
          </Button>
        )}
      </Controls>
      <Problem text={draft.problem("ships", ship.id, "route")} />
    </Section>
  );
}
