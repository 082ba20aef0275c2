/** The documents of each ruleset, by the ruleset's name. */
import type { Schema } from "./client";

export type Ruleset = "planets" | "empire";

type Document<Name extends Ruleset, Kind extends "Setup" | "View" | "Orders" | "Forecast" | "Reasons"> = {
  planets: Schema<`Planets${Kind}`>;
  empire: Schema<`Empire${Kind}`>;
}[Name];

export type Setup<Name extends Ruleset> = Document<Name, "Setup">;
export type View<Name extends Ruleset> = Document<Name, "View">;
export type Orders<Name extends Ruleset> = Document<Name, "Orders">;
export type Forecast<Name extends Ruleset> = Document<Name, "Forecast">;
export type Reasons<Name extends Ruleset> = Document<Name, "Reasons">;
