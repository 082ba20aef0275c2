/** A made-up late game at the classic density, in which the seat sees everything. */
import { type Track, trackOf } from "../src/planets/map/courses";
import { ahead } from "../src/planets/map/Pen";
import { Atlas } from "../src/planets/model/Atlas";
import type { Point, Setup, Ship, View } from "../src/planets/model/types";

const SEATS = 11;
const LIGHT_YEARS_A_TURN = 81;

export function universe(size: number): { atlas: Atlas; tracks: Track[] } {
  let state = 1;
  const roll = (below: number): number => {
    state = (state * 48_271) % 2_147_483_647;
    return Math.floor((state / 2_147_483_647) * below);
  };
  const side = Math.round(2000 * Math.sqrt(size / 500));
  const anywhere = (): Point => ({ x: 1000 + roll(side), y: 1000 + roll(side) });
  const many = <Item>(amount: number, make: (id: number) => Item): Item[] =>
    Array.from({ length: amount }, (_, index) => make(index + 1));
  // The seats' lands are slices that meet in the middle.
  const ownerAt = ({ x, y }: Point): number =>
    1 +
    (Math.floor((Math.atan2(y - 1000 - side / 2, x - 1000 - side / 2) / (2 * Math.PI) + 0.5) * SEATS) %
      SEATS);

  const sites = many(size, (id) => ({ id, name: `Planet ${id}`, ...anywhere() }));
  const ships = many(size, (id): Ship => {
    const { x, y } = (id % 2 === 0 && sites[roll(size)]) || anywhere();
    return {
      id,
      x,
      y,
      owner: ownerAt({ x, y }),
      name: "Ship",
      hull: 1,
      mass: 200,
      warp: 9,
      heading: roll(360),
    };
  });
  const view: View = {
    seat: 1,
    race: 1,
    turn: 60,
    planets: sites.map((site) => ({
      ...site,
      owner: roll(10) < 8 ? ownerAt(site) : null,
      has_starbase: roll(10) === 0,
    })),
    ships,
    minefields: many(size / 25, (id) => {
      const place = anywhere();
      return { id, ...place, owner: ownerAt(place), kind: "mines", units: 500 + roll(8000), seen: 60 };
    }),
    storms: many(5, (id) => ({ id, ...anywhere(), radius: 150, voltage: 100, heading: 90, warp: 6 })),
    wormholes: [],
    earlier_sightings: [],
    alliances: [],
    battles: [],
    messages: [],
    reports: [],
    scores: [],
    memo: "",
  };
  const map = { lower: { x: 1000, y: 1000 }, upper: { x: 1000 + side, y: 1000 + side } };
  // Only what the map reads of a setup.
  const setup = {
    planets: sites,
    space: { map, wraps: false },
    options: { ScanRange: [300] },
    ship_list: { hulls: [] },
  };
  const atlas = new Atlas(setup as unknown as Setup, view);
  const tracks = atlas.ownShips.map((ship) => {
    const steps = many(3, (turn) => ({
      turn,
      fuel: 50,
      waypoints_left: 1,
      ...ahead(ship, ship.heading ?? 0, turn * LIGHT_YEARS_A_TURN),
    }));
    return trackOf(atlas.space, ship, steps.slice(-1), { steps });
  });
  return { atlas, tracks };
}
