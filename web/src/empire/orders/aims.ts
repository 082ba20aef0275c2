/** The orders whose targets are picked on the map. */
import type { Aim, Desk } from "../Desk";
import { endOf, LONGEST_PATH, type Route, walk } from "../Grid";
import { itemName, placeName } from "../names";
import type { Item, Position, Sector, Sectors, Ship } from "../types";
import { seaRoutes } from "./expeditions";
import { giveStanding } from "./standing";

function between({ realm }: Desk, from: Position): Aim["trail"] {
  return (to) => [from, realm.grid.wrap(to, from)];
}

export function moveAim(desk: Desk, { at: from, items }: Sector, item: Item): Aim {
  const { realm, draft } = desk;
  return {
    prompt: `Pick where to move ${itemName(item)} from ${placeName(from)}.`,
    objection: (to) =>
      realm.now.sector(to) && !realm.grid.same(from, to) ? undefined : "Pick another sector of yours.",
    trail: between(desk, from),
    pick(to): void {
      const amount = Math.max(1, Math.min(100, Math.floor((items[item] ?? 0) / 2)));
      // What is settled or taken in this turn can only be reached after the fighting.
      const isLate = !realm.start.sector(to) || !realm.start.sector(from);
      draft.compose({ op: "move", item, from, to, amount, ...(isLate && { late: true }) });
    },
  };
}

export function attackAim(desk: Desk, { at: from, items }: Sector): Aim {
  const { realm, draft } = desk;
  return {
    prompt: `Pick the sector to attack from ${placeName(from)}.`,
    marksTargets: true,
    objection: (to) =>
      realm.grid.distance(from, to) === 1 && realm.typeAt(to) !== "sea" && !realm.start.sector(to)
        ? undefined
        : "Pick land beside it that is not yours.",
    trail: between(desk, from),
    pick: (to) => draft.compose({ op: "attack", from, to, amount: Math.max(1, (items.mil ?? 0) - 1) }),
  };
}

export function assaultAim(desk: Desk, { ship, at: from, items }: Ship): Aim {
  const { realm, draft } = desk;
  return {
    prompt: `Pick where ship ${ship} lands its military.`,
    marksTargets: true,
    objection: (to) =>
      realm.grid.distance(from, to) === 1 && realm.typeAt(to) !== "sea"
        ? undefined
        : `Pick land beside ${placeName(from)}, where the ship will be.`,
    trail: between(desk, from),
    pick: (to) => draft.compose({ op: "assault", ship, to, amount: Math.max(1, (items.mil ?? 0) - 1) }),
  };
}

export function fireAim(desk: Desk, gunner: Sector | Ship): Aim {
  const { realm, draft } = desk;
  const steps = realm.gunRange(gunner);
  return {
    prompt: "Pick the ship or the sector to fire at.",
    marksTargets: true,
    range: steps > 0 ? { from: gunner.at, steps } : undefined,
    objection(at): string | undefined {
      // A ship may sail into range before the guns fire.
      if (realm.foreignShipsAt(at).length > 0) return undefined;
      if (!realm.sighting(at)?.owner) return "Pick another nation's ship or sector.";
      return steps > 0 && realm.grid.distance(gunner.at, at) > steps ? "That is out of range." : undefined;
    },
    trail: between(desk, gunner.at),
    pick(at): void {
      const [victim] = realm.foreignShipsAt(at);
      draft.compose({
        op: "fire",
        ...("ship" in gunner ? { ship: gunner.ship } : { from: gunner.at }),
        ...(victim ? { target: { nation: victim.nation, ship: victim.ship } } : { at }),
        rounds: realm.settings.fire_rounds ?? 1,
      });
    },
  };
}

/** Picks the end of a path, among the `routes` from its start. */
export function pathAim(
  { realm }: Desk,
  from: Position,
  routes: Map<number, Route>,
  take: (path: string) => void,
): Aim {
  const pathTo = (at: Position): string => routes.get(realm.grid.key(at))?.path ?? "";
  return {
    prompt: "Pick the destination.",
    objection: (at) => (pathTo(at) ? undefined : `No way of up to ${LONGEST_PATH} steps leads there.`),
    trail: (at) => walk(from, pathTo(at)),
    pick: (at) => take(pathTo(at)),
  };
}

/** Replaces the ships' courses. One that has no way there keeps its own. */
export function sailAim(desk: Desk, ships: readonly number[]): Aim {
  const { realm, draft } = desk;
  const charts = new Map<number, Map<number, Route>>();
  const courses = (to: Position): { ship: number; from: Position; path: string }[] =>
    ships.flatMap((ship) => {
      const from = realm.berth(ship) ?? [];
      const chart = charts.get(realm.grid.key(from)) ?? seaRoutes(realm, from);
      charts.set(realm.grid.key(from), chart);
      const path = chart.get(realm.grid.key(to))?.path;
      return path ? [{ ship, from, path }] : [];
    });
  return {
    prompt: `Pick where ${ships.length > 1 ? "the ships sail" : `ship ${ships[0]} sails`}.`,
    objection: (to) =>
      courses(to).length > 0 ? undefined : `No way by sea of up to ${LONGEST_PATH} steps leads there.`,
    trail: (to) => courses(to).map(({ from, path }) => walk(from, path))[0],
    pick(to): void {
      const added = courses(to).map(({ ship, path }) => ({ op: "navigate" as const, ship, path }));
      const kept = draft.orders.filter(
        (order) => order.op !== "navigate" || !added.some(({ ship }) => ship === order.ship),
      );
      draft.set([...kept, ...added]);
    },
  };
}

/** Adds a leg to the end of a course. */
export function legAim(desk: Desk, from: Position, path: string, take: (path: string) => void): Aim {
  const end = endOf(from, path);
  const routes = [...seaRoutes(desk.realm, end)].filter(
    ([, leg]) => path.length + leg.path.length <= LONGEST_PATH,
  );
  return pathAim(desk, end, new Map(routes), (leg) => take(path + leg));
}

export function centerAim(desk: Desk, sectors: Sectors): Aim {
  return {
    prompt: "Pick the distribution center. A harbor or a warehouse is cheapest.",
    objection: (at) => (desk.realm.now.sector(at) ? undefined : "Pick a sector of yours."),
    pick: (center) => giveStanding(desk, { op: "distribute", sectors, center }),
  };
}

/** By a drag, or by two corners. */
export function areaAim(desk: Desk, take: (area: number[]) => void): Aim {
  const { grid } = desk.realm;
  return {
    prompt: "Drag across an area, or pick one of its corners.",
    pickArea: take,
    pick(corner): void {
      desk.startAim({
        prompt: "Pick the opposite corner.",
        trail: between(desk, corner),
        pick: (other) => take(grid.areaBetween(corner, grid.wrap(other, corner))),
      });
      desk.band.value = grid.areaBetween(corner, corner);
    },
  };
}
