/** All that a seat knows in one turn, by id and by place. */
import type { Schema } from "../../api/client";
import { words } from "../../ui/format";
import { Space } from "./Space";
import {
  coordinates,
  type Hull,
  keyOf,
  type Planet,
  type Point,
  type Setup,
  type Ship,
  type Sighting,
  type Thing,
  thingsOf,
  type View,
} from "./types";

const SHIP_NAME_LENGTH = 20;

export function byId<Item extends { id: number }>(items: readonly Item[]): Map<number, Item> {
  return new Map(items.map((item) => [item.id, item]));
}

export const radiusOf = (field: Schema<"PlanetsKnownMinefield">): number => Math.sqrt(field.units);
export const hasBase = (planet: Planet): boolean => Boolean(planet.starbase ?? planet.has_starbase);

export class Atlas {
  readonly space: Space;
  readonly planets: Map<number, Planet>;
  readonly ships: Map<number, Sighting>;
  readonly ownPlanets: Planet[];
  readonly ownBases: Planet[];
  readonly ownShips: Ship[];
  readonly foreignShips: Sighting[];
  /** The largest colony, or else whatever there is. */
  readonly home: Point;
  readonly #hulls: Map<number, Hull>;
  readonly #planetsByPlace: Map<string, Planet>;
  readonly #shipsByPlace: Map<string, Sighting[]>;

  constructor(
    readonly setup: Setup,
    readonly view: View,
  ) {
    const known = byId(view.planets);
    const planets = setup.planets.map((site): Planet => ({ owner: null, ...site, ...known.get(site.id) }));
    const ships: Sighting[] = [...view.ships, ...view.earlier_sightings];
    this.space = new Space(setup.space);
    this.planets = byId(planets);
    // A ship in sight wins over an old sighting of another that had its id.
    this.ships = byId([...view.earlier_sightings, ...view.ships]);
    this.ownPlanets = planets.filter((planet) => this.owns(planet));
    this.ownBases = this.ownPlanets.filter(hasBase);
    this.ownShips = view.ships.filter((ship) => this.owns(ship));
    const current = ships.filter((ship) => this.ships.get(ship.id) === ship);
    this.foreignShips = current.filter((ship) => !this.owns(ship));
    const [largest] = this.ownPlanets.toSorted((a, b) => (b.clans ?? 0) - (a.clans ?? 0));
    this.home = largest ?? this.ownShips[0] ?? setup.planets[0] ?? this.space.map.lower;
    this.#hulls = byId(setup.ship_list.hulls);
    this.#planetsByPlace = new Map(planets.map((planet) => [coordinates(planet), planet]));
    this.#shipsByPlace = Map.groupBy([...this.ownShips, ...this.foreignShips], coordinates);
  }

  owns({ owner }: { owner: number | null }): boolean {
    return owner === this.view.seat;
  }

  /** The seat's value of an option that goes by seat. */
  option<Value>(bySeat: readonly Value[]): Value | undefined {
    return bySeat[this.view.seat - 1];
  }

  hull(id: number): Hull {
    const hull = this.#hulls.get(id);
    if (!hull) throw new Error(`the ship list has no hull ${id}`);
    return hull;
  }

  race(seat: number): Schema<"PlanetsRaceEntry"> | undefined {
    return this.setup.ship_list.races.find(({ id }) => id === this.setup.seats[seat - 1]?.race);
  }

  shipOf(thing: Thing): Sighting | undefined {
    return thing.kind === "ship" ? this.ships.get(thing.id) : undefined;
  }

  planetAt(place: Point): Planet | undefined {
    return this.#planetsByPlace.get(coordinates(place));
  }

  /** Own ships first, then those in sight, then old sightings. */
  sightingsAt(place: Point): Sighting[] {
    return this.#shipsByPlace.get(coordinates(place)) ?? [];
  }

  shipsAt(place: Point): Ship[] {
    return this.sightingsAt(place).filter((ship) => ship.seen === undefined);
  }

  /** The planet, its base and the ships at a place. */
  thingsAt(place: Point): Thing[] {
    const planet = this.planetAt(place);
    return [
      ...thingsOf("planet", planet ? [planet] : []),
      ...thingsOf("base", planet?.starbase ? [planet] : []),
      ...thingsOf("ship", this.sightingsAt(place)),
    ];
  }

  /** The thing there that follows `after`, in a circle, or else the first. */
  nextAt(place: Point, after: Thing): Thing | undefined {
    const things = this.thingsAt(place);
    return things[(things.map(keyOf).indexOf(keyOf(after)) + 1) % things.length];
  }

  /** The wormholes at a place, and the minefields and storms that cover it. */
  fieldsAt(place: Point): Thing[] {
    const { minefields, storms, wormholes } = this.view;
    const away = (centre: Point): number => this.space.distance(place, centre);
    return [
      ...thingsOf(
        "wormhole",
        wormholes.filter((end) => away(end) === 0),
      ),
      ...thingsOf(
        "minefield",
        minefields.filter((it) => away(it) <= radiusOf(it)),
      ),
      ...thingsOf(
        "storm",
        storms.filter((it) => away(it) <= it.radius),
      ),
    ];
  }

  /** Nothing if the seat knows of no such thing. */
  locate(thing: Thing): (Point & { owner?: number | null }) | undefined {
    switch (thing.kind) {
      case "place":
        return thing;
      case "planet":
      case "base":
        return this.planets.get(thing.id);
      case "ship":
        return this.ships.get(thing.id);
      default:
        return this.view[`${thing.kind}s`].find(({ id }) => id === thing.id);
    }
  }

  /** A new ship has its hull's name, cut off. That reads better whole, less the words that all have. */
  shipName(ship: Pick<Ship, "id" | "name" | "hull">): string {
    const [whole, name] = [this.hull(ship.hull).name, ship.name?.trim() ?? ""];
    const isNamed = name !== "" && name !== whole.slice(0, SHIP_NAME_LENGTH).trim();
    const hull = whole.replace(/ Class .*| Deep Space/, "");
    return `${isNamed ? ship.name : hull} #${ship.id}`;
  }

  placeName(place: Point): string {
    return this.planetAt(place)?.name ?? coordinates(place);
  }

  nameOf(thing: Thing): string {
    if (thing.kind === "place") return this.placeName(thing);
    const [planet, ship] = [this.planets.get(thing.id), this.ships.get(thing.id)];
    if (thing.kind === "planet" && planet) return planet.name;
    if (thing.kind === "base" && planet) return `${planet.name} starbase`;
    if (thing.kind === "ship" && ship) return this.shipName(ship);
    return `${thing.kind === "storm" ? "Ion storm" : words(thing.kind)} #${thing.id}`;
  }
}
