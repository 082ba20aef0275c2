/** What there is to know of a planet or a ship, in a line. */
import { counted } from "../../ui/format";
import type { Bridge } from "../Bridge";
import { nativesOf } from "../model/natives";
import type { Thing } from "../model/types";

export function aboutOf(bridge: Bridge, thing: Thing): string {
  const { atlas, helm } = bridge;
  const ship = atlas.shipOf(thing);
  if (ship)
    return `${atlas.hull(ship.hull).name}, ${ship.seen ? `seen in turn ${ship.seen} ` : ""}at ${atlas.placeName(ship)}`;
  const planet = thing.kind === "planet" ? atlas.planets.get(thing.id) : undefined;
  if (!planet) return "";
  const bound = helm.boundFor(planet);
  const facts = [
    `#${planet.id}`,
    planet.owner ? bridge.seatName(planet.owner) : planet.temperature == null ? "unexplored" : "unowned",
    planet.temperature != null && `${planet.temperature}°`,
    nativesOf(planet),
    bound > 0 && `${counted(bound, "ship")} on the way`,
  ];
  return facts.filter(Boolean).join(" · ");
}
