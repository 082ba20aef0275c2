/** A ship's course and mission, as the draft has them. */
import { computed } from "@preact/signals";
import type { Atlas } from "./Atlas";
import type { Draft } from "./Draft";
import type { Outlook } from "./Outlook";
import { coordinates, isAt, type Mission, type Point, type Ship, type ShipOrders } from "./types";

export type Assignment = Pick<ShipOrders, "target" | "amount" | "minefield" | "for_seat" | "goods"> & {
  mission: Mission;
};

/** How a course ends, in words for a panel and for the map. */
export interface Arrival {
  text: string;
  brief: string;
  isTrouble: boolean;
}

const trouble = (text: string): Arrival => ({ text, brief: text, isTrouble: true });

export class Helm {
  readonly #goals = computed(() =>
    Map.groupBy(
      this.atlas.ownShips.flatMap((ship) => this.destination(ship) ?? []),
      coordinates,
    ),
  );

  constructor(
    private readonly atlas: Atlas,
    private readonly draft: Draft,
    private readonly outlook: Outlook,
  ) {}

  waypoints(ship: Ship): Point[] {
    return this.draft.ship(ship.id).waypoints ?? this.#standing(ship).waypoints ?? [];
  }

  warp(ship: Ship): number {
    return this.draft.ship(ship.id).warp ?? this.#standing(ship).warp;
  }

  assignment(ship: Ship): Assignment {
    const orders = this.draft.ship(ship.id);
    const { mission, target, amount, minefield, for_seat, goods } = orders.mission ? orders : ship;
    return { mission: mission ?? "none", target, amount, minefield, for_seat, goods };
  }

  /** An argument that is left out is cleared. */
  assign(ship: Ship, { mission, target, amount, minefield, for_seat, goods }: Assignment): void {
    this.draft.setShip(ship.id, {
      mission,
      target: target ?? undefined,
      amount: amount || undefined,
      minefield: minefield ?? undefined,
      for_seat: for_seat ?? undefined,
      goods: goods ?? undefined,
    });
  }

  /** A ship at rest gets its cruising warp, and one that intercepts gives that up. */
  plot(ship: Ship, points: readonly Point[]): void {
    const waypoints = points.filter((point, index) => !isAt(point, points[index - 1] ?? ship));
    const cruising = waypoints.length > 0 ? this.outlook.shipPlan(ship.id)?.cruising_warp : undefined;
    const orders: Partial<ShipOrders> = { waypoints: waypoints.map(({ x, y }) => ({ x, y })) };
    if (cruising && this.warp(ship) === 0) orders.warp = cruising;
    if (this.assignment(ship).mission === "intercept")
      Object.assign(orders, { mission: "none", target: undefined });
    this.draft.setShip(ship.id, orders);
  }

  sendTo(ship: Ship, place: Point, isAdded = false): void {
    this.plot(ship, isAdded ? [...this.waypoints(ship), place] : [place]);
  }

  intercept(ship: Ship, target: number): void {
    const warp = this.warp(ship) || this.outlook.shipPlan(ship.id)?.cruising_warp;
    this.draft.together(() => {
      this.assign(ship, { mission: "intercept", target });
      this.draft.setShip(ship.id, { warp, waypoints: [] });
    });
  }

  /** Where it is bound in the end. */
  destination(ship: Ship): Point | undefined {
    const { mission, target } = this.assignment(ship);
    return mission === "intercept" && target ? this.atlas.ships.get(target) : this.waypoints(ship).at(-1);
  }

  /** How many of the seat's ships are bound there. */
  boundFor(place: Point): number {
    return this.#goals.value.get(coordinates(place))?.length ?? 0;
  }

  arrival(ship: Ship): Arrival | undefined {
    const course = this.outlook.shipPlan(ship.id)?.course;
    if (!course) return undefined;
    const last = course.steps.at(-1);
    if (course.out_of_fuel) return trouble(`Out of fuel in turn ${course.out_of_fuel}`);
    if (course.arrival) {
      const fuel = last?.fuel ?? this.outlook.ship(ship).fuel;
      return {
        text: `Arrives in turn ${course.arrival} with ${fuel} kt of fuel`,
        brief: `Turn ${course.arrival} · ${fuel} kt`,
        isTrouble: false,
      };
    }
    return trouble(last ? `Still under way in turn ${last.turn}` : "Does not move");
  }

  /** A route's governor steers the ship, and only the forecast knows how. */
  #standing(ship: Ship): Ship {
    return (this.draft.ship(ship.id).route ?? ship.route) ? this.outlook.ship(ship) : ship;
  }
}
