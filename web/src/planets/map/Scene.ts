/** What the map shows of a turn, whatever the orders are. */
import { type Atlas, radiusOf } from "../model/Atlas";
import { type Area, around } from "../model/Space";
import { coordinates, type Planet, type Point, type Sighting } from "../model/types";
import { Grid } from "./Grid";
import { Region } from "./Region";

/** A place at which there is something to draw. */
export interface Spot extends Point {
  planet?: Planet;
  /** The ships there, in one group for each owner. Old sightings are apart from those in sight. */
  fleets: { lead: Sighting; size: number }[];
}

/** How far a planet's colour reaches. It has no meaning in the game. */
const TERRITORY_REACH = 62;

function spotAt(atlas: Atlas, { x, y }: Point): Spot {
  const groups = Map.groupBy(atlas.sightingsAt({ x, y }), ({ owner, seen }) =>
    seen === undefined ? owner : -owner,
  );
  const fleets = [...groups.values()].flatMap((ships) =>
    ships[0] ? { lead: ships[0], size: ships.length } : [],
  );
  return { x, y, planet: atlas.planetAt({ x, y }), fleets };
}

export class Scene {
  readonly spots: Grid<Spot>;
  readonly blasts: Grid<Point>;
  readonly territory: Region;
  readonly scanned: Region;
  /** How far from its centre anything reaches. */
  readonly reach: number;
  readonly #density: number;

  constructor(readonly atlas: Atlas) {
    const { space, planets, ships, setup, view } = atlas;
    const places = new Map([...planets.values(), ...ships.values()].map((it) => [coordinates(it), it]));
    const spots = [...places.values()].map((place) => spotAt(atlas, place));
    const owned = [...planets.values()].flatMap(({ x, y, owner }) => (owner ? { x, y, owner } : []));
    const lookouts = spots.filter(({ planet, fleets }) =>
      [planet, fleets[0]?.lead].some((it) => it && atlas.owns(it)),
    );
    const range = Math.min(atlas.option(setup.options.ScanRange) ?? 0, Math.max(space.size.x, space.size.y));
    this.spots = new Grid(spots);
    const explosions = view.reports.filter((report) => report.kind === "explosion");
    this.blasts = new Grid([...view.battles, ...explosions].map(({ at }) => at));
    this.territory = new Region(space, owned, TERRITORY_REACH);
    this.scanned = new Region(
      space,
      lookouts.map(({ x, y }) => ({ x, y, owner: view.seat })),
      range,
    );
    this.reach = Math.max(
      TERRITORY_REACH,
      range,
      ...view.minefields.map(radiusOf),
      ...view.storms.map((it) => it.radius),
    );
    this.#density = spots.length / (space.size.x * space.size.y);
  }

  /** About how many spots an area of that size holds. It does not change while the map pans. */
  crowd({ lower, upper }: Area): number {
    const { size, wraps } = this.atlas.space;
    const span = (axis: keyof Point): number =>
      Math.min(upper[axis] - lower[axis], wraps ? Infinity : size[axis]);
    return this.#density * span("x") * span("y");
  }

  spotsNear(place: Point, reach: number): Spot[] {
    return this.spots.withinAnyImage(this.atlas.space, around(place, reach));
  }
}
