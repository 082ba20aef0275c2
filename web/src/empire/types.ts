/** Short names for Empire's part of the API. */
import type { Schema } from "../api/client";

export type Position = Schema<"EmpirePosition">;
export type Direction = Schema<"EmpireDirection">;
export type Item = Schema<"EmpireItem">;
export type Resource = Schema<"EmpireResource">;
export type SectorType = Schema<"EmpireSectorType">;
export type Sector = Schema<"EmpireOwnSector">;
export type Sighting = Schema<"EmpireSighting">;
export type Ship = Schema<"EmpireOwnShip">;
export type Sectors = Schema<"EmpireSectors">;
export type Condition = Schema<"EmpireCondition">;
export type Order = Schema<"EmpireOrder">;
export type Op = Order["op"];
export type OrderOf<Name extends Op> = Extract<Order, { op: Name }>;
export type Result = Schema<"EmpireOrderReport">;

/** An order that sets something for many sectors, which then stands. */
export type Standing = Extract<Order, { sectors: unknown }>;
