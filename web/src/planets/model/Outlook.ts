import { computed } from "@preact/signals";
import type { Schema } from "../../api/client";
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
  /** Pointers with ids in place of indexes. */
  doubts: Set<string>;
}

function indexed(forecast: Forecast | undefined): Index {
  const doubts = (forecast?.uncertain ?? []).map((pointer) =>
    pointer.replace(/^\/(planets|ships)\/(\d+)/, (_, list: List, index) => {
      return `/${list}/${forecast?.[list][Number(index)]?.id}`;
    }),
  );
  return {
    planets: byId(forecast?.planets ?? []),
    ships: byId(forecast?.ships ?? []),
    planetPlans: byId(forecast?.plans?.planets ?? []),
    shipPlans: byId(forecast?.plans?.ships ?? []),
    doubts: new Set(doubts),
  };
}

function figureAt(object: object | undefined, steps: readonly string[]): number | undefined {
  const found = steps.reduce<unknown>((part, step) => part && Reflect.get(part, step), object);
  return typeof found === "number" ? found : undefined;
}

/** The forecasts, by planet and by ship. */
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

  /** The base's orders on top of which its plan says what more can be bought. */
  plannedBase(id: number): Schema<"PlanetsBaseOrders"> {
    const latest = this.turn.preview.latest.value;
    const orders = latest?.forecast.sound_orders ?? latest?.orders;
    return orders?.planets?.find((entry) => entry.id === id)?.starbase ?? {};
  }

  /** A figure of a planet or ship, by a path such as `clans` or `starbase/fighters`. */
  read(object: Planet | Ship, path: string): Reading {
    const [{ id }, list] = [object, "hull" in object ? "ships" : "planets"] as const;
    const steps = path.split("/");
    const [ahead, { doubts }] = [this.#next.value[list].get(id), this.#next.value];
    const above = [[], ...steps.map((_, depth) => steps.slice(0, depth + 1))];
    const reasons = async (): Promise<Schema<"PlanetsExplanation">[]> => {
      const entries = (await this.turn.reasons())[list].find((entry) => entry.id === id)?.entries ?? [];
      return entries.filter(({ field }) => field === `/${path}`);
    };
    return {
      value: figureAt(this.#now.value[list].get(id) ?? object, steps) ?? 0,
      next: ahead && (figureAt(ahead, steps) ?? 0),
      uncertain: above.some((part) => doubts.has(["", list, id, ...part].join("/"))),
      reasons: object.owner === this.turn.view.seat ? reasons : undefined,
    };
  }
}
