/** The uses of the picker. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { CheckField } from "../../ui/fields";
import { useBridge } from "../Bridge";
import { isAt, type Point, type Ship, type Thing, thingsOf } from "../model/types";
import { Picker } from "./Picker";

export function Find(): VNode {
  const bridge = useBridge();
  const { planets, ships, view } = bridge.atlas;
  const things = [
    ...thingsOf("planet", planets.values()),
    ...thingsOf("ship", ships.values()),
    ...thingsOf("minefield", view.minefields),
    ...thingsOf("storm", view.storms),
    ...thingsOf("wormhole", view.wormholes),
    ...bridge.markers,
  ];
  return (
    <Picker title="Find" things={things} from={bridge.place} takesPlaces onPick={(it) => bridge.show(it)} />
  );
}

/** Sets the course of one ship or of several. */
export function GoTo({ ships }: { ships: readonly Ship[] }): VNode {
  const { atlas, helm, draft, markers } = useBridge();
  const [isAdded, setAdded] = useState(false);
  const [first] = ships;
  const from = (first && (isAdded ? (helm.waypoints(first).at(-1) ?? first) : first)) ?? atlas.home;
  const planets = [...atlas.planets.values()].filter((planet) => ships.length > 1 || !isAt(planet, from));
  const send = (thing: Thing, isShifted: boolean): void => {
    const place = atlas.locate(thing);
    draft.together(() => {
      for (const ship of ships) if (place) helm.sendTo(ship, place, isAdded || isShifted);
    });
  };
  const things = [...thingsOf("planet", planets), ...thingsOf("wormhole", atlas.view.wormholes), ...markers];
  return (
    <Picker title="Go to" things={things} from={from} takesPlaces onPick={send}>
      <CheckField label="After its other waypoints" value={isAdded} onChange={setAdded} />
    </Picker>
  );
}

/** Sends one of the seat's ships to a place or, with `quarry`, after that ship. */
export function SendShip({ to, quarry }: { to: Point; quarry?: number }): VNode {
  const bridge = useBridge();
  const { atlas, helm } = bridge;
  const send = (thing: Thing): void => {
    const ship = atlas.shipOf(thing);
    if (ship && quarry) helm.intercept(ship, quarry);
    else if (ship) helm.sendTo(ship, to);
    bridge.show(thing);
  };
  const title = quarry ? "Intercept with" : `Send to ${atlas.placeName(to)}`;
  return <Picker title={title} things={thingsOf("ship", atlas.ownShips)} from={to} onPick={send} />;
}
