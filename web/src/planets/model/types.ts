/** Short names for the API's types, and the things that can be selected. */
import type { Schema } from "../../api/client";

export type Point = Schema<"PlanetsPoint">;
export type Goods = Schema<"PlanetsGoods">;
export type Design = Schema<"PlanetsDesign">;
export type Mission = Schema<"PlanetsMission">;
export type Hull = Schema<"PlanetsHull">;
export type Ship = Schema<"PlanetsShipView">;
export type Base = Schema<"PlanetsBaseView">;
export type Setup = Schema<"PlanetsSetup">;
export type View = Schema<"PlanetsView">;
export type Orders = Schema<"PlanetsOrders">;
export type ShipOrders = Schema<"PlanetsShipOrders">;
export type PlanetOrders = Schema<"PlanetsPlanetOrders">;
export type BaseOrders = Schema<"PlanetsBaseOrders">;

/** A planet of the map, with whatever the seat knows of it. */
export type Planet = Schema<"PlanetsPlanetView"> & { name: string };
/** A ship in sight or, with `seen`, where it was last seen. */
export type Sighting = Ship & { seen?: number };

export type Kind = "planet" | "base" | "ship" | "minefield" | "storm" | "wormhole";
export type Thing = { kind: Kind; id: number } | ({ kind: "place" } & Point);

export const placeAt = ({ x, y }: Point): Thing => ({ kind: "place", x, y });
export const isAt = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;
export const coordinates = ({ x, y }: Point): string => `${x}, ${y}`;

/** Such as "ship 12" or "place 1200, 1340". Equal things have equal keys. */
export function keyOf(thing: Thing): string {
  return `${thing.kind} ${thing.kind === "place" ? coordinates(thing) : thing.id}`;
}

export function thingsOf(kind: Kind, items: Iterable<{ id: number }>): Thing[] {
  return Array.from(items, ({ id }) => ({ kind, id }));
}
