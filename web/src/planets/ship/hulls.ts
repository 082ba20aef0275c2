/** Hulls and designs in words. */
import { count, counted, words } from "../../ui/format";
import { partOf, type Shelf } from "../model/prices";
import type { Hull, Setup, Ship } from "../model/types";

export function mountsOf({ max_beams, max_launchers, bays }: Hull): string {
  const mounts = [
    max_beams > 0 && counted(max_beams, "beam"),
    max_launchers > 0 && counted(max_launchers, "launcher"),
    bays > 0 && counted(bays, "bay"),
  ];
  return mounts.filter(Boolean).join(", ") || "unarmed";
}

export const functionsOf = (hull: Hull): string => (hull.functions ?? []).map(words).join(", ");
export const sizeOf = (hull: Hull): string =>
  `${count(hull.mass)} kt, hold ${count(hull.cargo)}, tank ${count(hull.fuel)}`;

/** What an engine or a weapon is good for. */
export function meritsOf({ ship_list: list }: Setup, shelf: Shelf, id: number): string | undefined {
  if (shelf === "engines") {
    const factors = list.engines.find((engine) => engine.id === id)?.fuel_factors.slice(5) ?? [];
    return `Fuel for 100 kt at warp 6 to 9: ${factors.map((it) => count(Math.round(it / 1000))).join(", ")}.`;
  }
  const weapon = list[shelf === "beams" ? "beams" : "torpedoes"].find((it) => it.id === id);
  return weapon && `Damage ${weapon.damage}, against crew ${weapon.kill}.`;
}

type Fitted = Pick<Ship, "engine" | "beam_type" | "beams" | "torpedo_type" | "launchers">;

/** Such as "2 × Transwarp Drive" for each kind of part that is fitted. */
export function fittingsOf(setup: Setup, hull: Hull, ship: Fitted): Record<string, string | undefined> {
  const set = (shelf: Shelf, id?: number | null, amount?: number | null): string | undefined => {
    const part = partOf(setup, shelf, id);
    return part && amount ? `${amount} × ${part.name}` : undefined;
  };
  return {
    Engines: set("engines", ship.engine, hull.engines),
    Beams: set("beams", ship.beam_type, ship.beams),
    Launchers: set("launchers", ship.torpedo_type, ship.launchers),
    Bays: hull.bays > 0 ? counted(hull.bays, "fighter bay") : undefined,
  };
}
