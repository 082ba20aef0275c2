/** The forecasts, by planet and by ship. */
import { computed } from "@preact/signals";
import type { Schema } from "../../api/client";
import { figureAt, isWithin } from "../../api/pointers";
import type { Turn } from "../../play/Turn";
import { byId } from "./Atlas";
import type { List } from "./Draft";
import type { Planet, Ship } from "./types";

type Forecast = Schema<"PlanetsForecast">;

/** What `Figure` and `Trend` show. */
export interface Reading {
  value: number;
  next?: number;
  uncertain: boolean;
  reasons?(): Promise<Schema<"PlanetsExplanation">[]>;
}

interface Index {
  planets: Map<number, Schema<"PlanetsPlanetView">>;
  ships: Map<number, Ship>;
  planetPlans: Map<number, Schema<"PlanetsPlanetPlan">>;
  shipPlans: Map<number, Schema<"PlanetsShipPlan">>;
  /** By list and id, the pointers to what is uncertain within that planet or ship. */
  doubts: Map<string, string[]>;
}

function indexed(forecast: Forecast | undefined): Index {
  const doubts = new Map<string, string[]>();
  for (const pointer of forecast?.uncertain ?? []) {
    const [, list, index, within = ""] = /^\/(planets|ships)\/(\d+)(.*)/.exec(pointer) ?? [];
    if (!list) continue;
    const key = `${list} ${forecast?.[list as List][Number(index)]?.id}`;
    doubts.set(key, [...(doubts.get(key) ?? []), within]);
  }
  return {
    planets: byId(forecast?.planets ?? []),
    ships: byId(forecast?.ships ?? []),
    planetPlans: byId(forecast?.plans?.planets ?? []),
    shipPlans: byId(forecast?.plans?.ships ?? []),
    doubts,
  };
}

export class Outlook {
  readonly #now = computed(() => indexed(this.turn.preview.latest.value?.forecast));
  readonly #next = computed(() => indexed(this.turn.outlook.latest.value?.forecast));

  constructor(private readonly turn: Turn<"planets">) {}

  /** As the draft and the governors leave it. */
  planet(planet: Planet): Planet {
    return { ...planet, ...this.#now.value.planets.get(planet.id) };
  }

  ship(ship: Ship): Ship {
    return this.#now.value.ships.get(ship.id) ?? ship;
  }

  planetPlan(id: number): Schema<"PlanetsPlanetPlan"> | undefined {
    return this.#now.value.planetPlans.get(id);
  }

  shipPlan(id: number): Schema<"PlanetsShipPlan"> | undefined {
    return this.#now.value.shipPlans.get(id);
  }

  /** A figure of a planet or ship, by a path such as `clans` or `starbase/fighters`. */
  read(object: Planet | Ship, path: string): Reading {
    const [{ id }, list, field] = [object, "hull" in object ? "ships" : "planets", `/${path}`] as const;
    const [ahead, doubts] = [this.#next.value[list].get(id), this.#next.value.doubts.get(`${list} ${id}`)];
    const reasons = async (): Promise<Schema<"PlanetsExplanation">[]> => {
      const entries = (await this.turn.reasons())[list].find((entry) => entry.id === id)?.entries ?? [];
      return entries.filter((entry) => entry.field === field);
    };
    return {
      value: figureAt(this.#now.value[list].get(id) ?? object, field),
      next: ahead && figureAt(ahead, field),
      uncertain: doubts?.some((doubted) => isWithin(field, doubted)) ?? false,
      reasons: object.owner === this.turn.view.seat ? reasons : undefined,
    };
  }
}
