/** What each mission does, and which arguments it takes. The forecast says which a ship can be given. */
import type { Choice } from "../../ui/fields";
import { keysOf } from "../../ui/names";
import type { Assignment } from "../model/Helm";
import type { Mission } from "../model/types";

export type Argument = Exclude<keyof Assignment, "mission">;

export const MISSIONS: Record<Mission, [label: string, about: string, ...takes: Argument[]]> = {
  none: ["None", "With fuel, it still explores the planet below."],
  explore: ["Explore", "Reports on the planet below."],
  kill: ["Kill", "Attacks every enemy that it meets."],
  sensor_sweep: ["Sensor sweep", "Looks for colonies and wormholes nearby."],
  mine_sweep: ["Mine sweep", "Finds minefields, and clears hostile ones with its beams."],
  intercept: ["Intercept", "Flies to where another ship ends its move.", "target"],
  tow: ["Tow", "Takes along a ship at the same place, and pays its fuel.", "target"],
  cloak: ["Cloak", "Hides the ship, at a cost in fuel."],
  colonize: [
    "Colonize",
    "Lands for good: the ship is taken apart. To settle and keep it, unload clans instead.",
  ],
  super_refit: ["Super refit", "Swaps its parts for the best that the starbase below has in store."],
  hiss: ["Hiss", "Makes the people of the planet below happier."],
  super_spy: ["Super spy", "Cloaks, reports on the planet below, and may change its friendly code."],
  standard_super_spy: ["Spy quietly", "As super spy, but leaves the planet's code alone."],
  pillage: ["Pillage", "Takes supplies and money from the planet below, and kills many of its people."],
  rob: ["Rob", "Takes fuel and cargo from the foreign ships here."],
  self_repair: ["Self repair", "Stops, and mends some of its damage."],
  dark_sense: ["Dark sense", "Reports on foreign planets nearby, whatever their defense."],
  ground_attack: ["Ground attack", "Sabotages the planet below."],
  build_fighters: ["Build fighters", "Turns metals and supplies in the hold into fighters."],
  gather_build_fighters: [
    "Gather and build fighters",
    "Beams up the materials, and builds fighters.",
    "amount",
  ],
  build_torpedoes: ["Build torpedoes", "Turns metals and money aboard into torpedoes."],
  gather_build_torpedoes: [
    "Gather and build torpedoes",
    "Beams up the materials, and builds torpedoes.",
    "amount",
  ],
  lay_mines: ["Lay mines", "Turns its torpedoes into a minefield.", "for_seat"],
  lay_minefield: ["Lay some mines", "Turns so many torpedoes into a minefield.", "amount", "for_seat"],
  add_mines: [
    "Add mines to a field",
    "Enlarges a minefield that it is in.",
    "amount",
    "minefield",
    "for_seat",
  ],
  lay_web_mines: ["Lay a web", "Turns its torpedoes into a web, which stops and drains ships.", "for_seat"],
  lay_web_minefield: ["Lay some web mines", "Turns so many torpedoes into a web.", "amount", "for_seat"],
  add_web_mines: ["Add mines to a web", "Enlarges a web that it is in.", "amount", "minefield", "for_seat"],
  scoop_torpedoes: ["Scoop mines", "Turns your own mines back into torpedoes.", "amount", "minefield"],
  beam_up_fuel: ["Beam up fuel", "Takes all that fits from an unowned or friendly planet."],
  beam_up_tritanium: ["Beam up tritanium", "Takes all that fits from an unowned or friendly planet."],
  beam_up_duranium: ["Beam up duranium", "Takes all that fits from an unowned or friendly planet."],
  beam_up_molybdenum: ["Beam up molybdenum", "Takes all that fits from an unowned or friendly planet."],
  beam_up_supplies: ["Beam up supplies", "Takes all that fits from an unowned or friendly planet."],
  beam_up_credits: ["Beam up money", "Takes it from an unowned or friendly planet.", "amount"],
  beam_up_clans: ["Beam up clans", "Takes them from a friendly planet.", "amount"],
  beam_up_multiple: [
    "Beam up several goods",
    "Takes these from an unowned or friendly planet, once.",
    "goods",
  ],
  beam_down_credits: ["Beam down money", "Puts it on the planet below, whoever owns that.", "amount"],
  transfer_torpedoes: ["Hand over torpedoes", "To any ship here that can fire them.", "target", "amount"],
  transfer_fighters: ["Hand over fighters", "To any carrier here.", "target", "amount"],
  transfer_money: ["Hand over money", "To any ship here.", "target", "amount"],
};

export const takes = (mission: Mission, argument: Argument): boolean =>
  MISSIONS[mission].includes(argument, 2);

export function missionChoices(isOffered: (mission: Mission) => boolean): Choice<Mission>[] {
  return keysOf(MISSIONS)
    .filter(isOffered)
    .map((value) => ({ value, label: MISSIONS[value][0], about: MISSIONS[value][1] }));
}
