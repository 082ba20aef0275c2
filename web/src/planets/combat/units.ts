/** The units of a battle in words. */
import type { Schema } from "../../api/client";
import { counted } from "../../ui/format";
import type { Atlas } from "../model/Atlas";
import { partOf } from "../model/prices";

export function partyName(atlas: Atlas, { id, hull, name }: Schema<"PlanetsBattleParty">): string {
  if ("planet" in id) return atlas.nameOf({ kind: "planet", id: id.planet });
  return hull ? atlas.shipName({ id: id.ship, hull, name }) : `Ship #${id.ship}`;
}

export function armsOf({ setup }: Atlas, unit: Schema<"BattleUnit">): string {
  const arms = [
    `${unit.mass} kt`,
    unit.beams > 0 && `${unit.beams} × ${partOf(setup, "beams", unit.beam_type)?.name}`,
    unit.launchers > 0 && `${unit.launchers} × ${partOf(setup, "launchers", unit.torpedo_type)?.name}`,
    unit.bays > 0 && counted(unit.bays, "bay"),
  ];
  return arms.filter(Boolean).join(", ");
}

export function fateOf({ fate, damage }: Schema<"BattleRemains">, isPlanet: boolean): string {
  if (fate === "survived") return damage > 0 ? `Survived, ${damage}% damage` : "Unharmed";
  return isPlanet ? "Beaten" : fate === "captured" ? "Captured" : "Destroyed";
}
