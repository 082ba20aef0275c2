/** The units of a question about odds, and the server's answer in one form for duels and fleets. */
import { api, ok, type Schema } from "../../api/client";
import { count } from "../../ui/format";
import type { Bridge } from "../Bridge";
import type { Atlas } from "../model/Atlas";
import { ordered } from "../model/Draft";
import type { Ship, Thing } from "../model/types";
import type { Side } from "./Film";

export type Contender = Schema<"Contender">;
export type Sides = Record<Side, Contender[]>;

export interface Fortune {
  unit: Schema<"BattleUnit">;
  survives: number;
  damage?: number;
}

export interface Verdict extends Record<Side, Fortune[]> {
  /** That only the left side is left, only the right, neither, and both. */
  chances: number[];
  basis: string;
}

/** A planet's defense is seldom known, and the question must name one. */
const GUESSED_DEFENSE = 20;
const OUTCOMES = ["left_wins", "right_wins", "both_destroyed", "stalemates"] as const;

/** An own unit comes as the draft leaves it. */
export function contenderOf({ atlas, dock, draft, helm, outlook }: Bridge, thing: Thing): Contender[] {
  const ship = atlas.shipOf(thing);
  if (ship && !atlas.owns(ship))
    return [{ ship: ship.seen ? { owner: ship.owner, hull: ship.hull } : { id: ship.id } }];
  if (ship) {
    const orders = draft.ship(ship.id);
    const [fuel, torpedoes, fighters] = (["fuel", "torpedoes", "fighters"] as const).map((it) =>
      dock.aboard(ship, it),
    );
    const primary_enemy = ordered(orders.primary_enemy, ship.primary_enemy);
    const { mission } = helm.assignment(ship);
    return [
      {
        ship: {
          id: ship.id,
          fuel,
          torpedoes,
          fighters,
          mission,
          primary_enemy,
          friendly_code: orders.friendly_code,
        },
      },
    ];
  }
  const known = thing.kind === "planet" || thing.kind === "base" ? atlas.planets.get(thing.id) : undefined;
  if (!known?.owner) return [];
  const { id, defense, starbase } = outlook.planet(known);
  const base = starbase ? { defense: starbase.defense, fighters: starbase.fighters } : undefined;
  return [{ planet: { id, defense: defense ?? GUESSED_DEFENSE, starbase: base } }];
}

function isArmed(atlas: Atlas, ship: Ship): boolean {
  const hull = atlas.hull(ship.hull);
  return (ship.beams ?? hull.max_beams) + (ship.launchers ?? hull.max_launchers) + hull.bays > 0;
}

/** The likeliest fight around a thing: it against the nearest warship of the other side. */
export function sidesAbout(bridge: Bridge, thing: Thing): Sides {
  const { atlas } = bridge;
  const place = atlas.locate(thing) ?? atlas.home;
  const nearest = (ships: readonly Ship[]): Contender[] => {
    const sorted = atlas.space.byDistance(place, ships);
    const ship = sorted.find((it) => isArmed(atlas, it)) ?? sorted[0];
    return ship ? contenderOf(bridge, { kind: "ship", id: ship.id }) : [];
  };
  const [it, isOwn] = [contenderOf(bridge, thing), atlas.locate(thing)?.owner === atlas.view.seat];
  return {
    left: isOwn && it.length > 0 ? it : nearest(atlas.ownShips),
    right: !isOwn && it.length > 0 ? it : nearest(atlas.foreignShips),
  };
}

export async function askOdds({ turn }: Bridge, sides: Sides): Promise<Verdict> {
  const params = { path: turn.seat.path };
  const [[left, ...moreLeft], [right, ...moreRight]] = [sides.left, sides.right];
  if (left && right && moreLeft.length + moreRight.length === 0) {
    const duel = await ok(
      api.POST("/v1/games/{id}/turns/{turn}/seats/{seat}/odds/duel", { params, body: { left, right } }),
    );
    const fortune = ({ unit, survived, damage }: Schema<"UnitOdds">): Fortune[] => [
      { unit, survives: survived / duel.cases, damage: damage.mean },
    ];
    return {
      chances: OUTCOMES.map((outcome) => duel[outcome] / duel.cases),
      left: fortune(duel.left),
      right: fortune(duel.right),
      basis: `Exact, over all ${count(duel.cases)} ways in which their battle can go.`,
    };
  }
  const fleets = await ok(
    api.POST("/v1/games/{id}/turns/{turn}/seats/{seat}/odds/fleets", { params, body: sides }),
  );
  const fortunes = (side: Side): Fortune[] =>
    fleets[side].map(({ unit, survived, damage }) => ({
      unit,
      survives: survived.estimate,
      damage: damage?.mean,
    }));
  const error = Math.max(...OUTCOMES.map((outcome) => (fleets[outcome].high - fleets[outcome].low) / 2));
  return {
    chances: OUTCOMES.map((outcome) => fleets[outcome].estimate),
    left: fortunes("left"),
    right: fortunes("right"),
    basis: `From ${count(fleets.samples)} fights, to within ${count(Math.ceil(error * 1000) / 10)} points. Missions and codes decide who attacks.`,
  };
}
