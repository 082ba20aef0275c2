/** Works out what the map shows of the draft and the selection. */
import { count, counted } from "../../ui/format";
import type { Bridge } from "../Bridge";
import { radiusOf } from "../model/Atlas";
import { ordered } from "../model/Draft";
import { noteOn } from "../model/memo";
import { type Mission, type Point, placeAt, type Thing } from "../model/types";
import { type Track, trackOf } from "./courses";
import type { Overlay } from "./Painter";

/** The option that says how far a mission looks. */
const SENSES: Partial<Record<Mission, "SensorRange" | "DarkSenseRange" | "MineScanRange">> = {
  sensor_sweep: "SensorRange",
  dark_sense: "DarkSenseRange",
  mine_sweep: "MineScanRange",
};

export function tracksOf({ atlas, helm, outlook }: Bridge): Track[] {
  return atlas.ownShips.flatMap((ship) => {
    const end = helm.destination(ship);
    if (!end) return [];
    const waypoints = helm.assignment(ship).mission === "intercept" ? [end] : helm.waypoints(ship);
    return trackOf(atlas.space, ship, waypoints, outlook.shipPlan(ship.id)?.course);
  });
}

function ringsOf({ atlas: { view } }: Bridge, thing: Thing): number[] {
  if (thing.kind === "minefield") return view.minefields.filter(({ id }) => id === thing.id).map(radiusOf);
  if (thing.kind === "storm")
    return view.storms.filter(({ id }) => id === thing.id).map(({ radius }) => radius);
  return [];
}

export function overlayOf(bridge: Bridge, tracks: readonly Track[]): Overlay {
  const { atlas, helm, draft } = bridge;
  const thing = bridge.selected.value;
  const overlay = {
    tracks,
    notes: bridge.memo.value.notes,
    selection: bridge.place,
    rings: ringsOf(bridge, thing),
  };
  const ship = atlas.shipOf(thing);
  if (!ship || !atlas.owns(ship)) return overlay;
  const sense = SENSES[helm.assignment(ship).mission];
  const stops = ordered(draft.ship(ship.id).route, ship.route)?.stops ?? [];
  return {
    ...overlay,
    rings: sense ? [atlas.option(atlas.setup.options[sense]) ?? 0] : [],
    track: tracks.find((track) => track.ship.id === ship.id),
    arrival: helm.arrival(ship),
    route: stops.flatMap(({ planet }) => atlas.planets.get(planet) ?? []),
  };
}

/** A few lines about a place, for under the pointer. */
export function summaryOf(bridge: Bridge, place: Point, from: Point): string[] {
  const { atlas } = bridge;
  const [planet, ships] = [atlas.planetAt(place), atlas.sightingsAt(place)];
  const distance = atlas.space.distance(from, place);
  const fleets = [...Map.groupBy(ships, ({ owner }) => owner)].map(([owner, fleet]) => {
    const what = fleet.length === 1 && fleet[0] ? atlas.shipName(fleet[0]) : counted(fleet.length, "ship");
    return `${bridge.seatName(owner)}: ${what}`;
  });
  const note = noteOn(bridge.memo.value, atlas.thingsAt(place)[0] ?? placeAt(place));
  return [
    atlas.placeName(place) + (distance > 0 ? ` · ${count(Math.round(distance * 10) / 10)} ly` : ""),
    ...(planet?.owner
      ? [bridge.seatName(planet.owner) + (planet.clans ? `, ${counted(planet.clans, "clan")}` : "")]
      : []),
    ...fleets,
    ...atlas.fieldsAt(place).map((field) => atlas.nameOf(field)),
    ...(note ? [note.text.slice(0, 50)] : []),
  ];
}
