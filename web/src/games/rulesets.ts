/** What the pages say of each ruleset, and of the races of Planets. */
import type { Schema } from "../api/client";
import type { Ruleset } from "../api/documents";
import type { Choice } from "../ui/fields";

export const RULESETS: (Choice<Ruleset> & { about: string })[] = [
  {
    value: "planets",
    label: "Planets",
    about:
      "Lead one of eleven races across the stars. Settle planets, build fleets, lay mines and make allies.",
  },
  {
    value: "empire",
    label: "Empire",
    about: "Grow a nation on a world of hexes. Feed it, build its industry, and take the land and the sea.",
  },
];

export const RACES: Choice<Schema<"PlanetsRace">>[] = [
  { value: 1, label: "Federation", about: "Rich in taxes, with sturdy ships. A good first race." },
  { value: 2, label: "Lizard", about: "Great miners, fierce on the ground, with cloaking ships." },
  { value: 3, label: "Bird Man", about: "Spies, with a fleet that cloaks." },
  { value: 4, label: "Fascist", about: "Raiders who pillage planets." },
  { value: 5, label: "Privateer", about: "Fast thieves who rob ships of fuel, and board them." },
  { value: 6, label: "Cyborg", about: "They turn natives into colonists, and build huge ships." },
  { value: 7, label: "Crystal", about: "They love heat, and catch ships in web mines." },
  { value: 8, label: "Empire", about: "They sense enemy planets from afar, and their bases build fighters." },
  { value: 9, label: "Robot", about: "Carriers and vast minefields." },
  { value: 10, label: "Rebel", about: "Saboteurs with carriers, whom planets do not attack." },
  { value: 11, label: "Colonial", about: "Carriers whose fighters sweep mines." },
];

export function rulesetName(ruleset: string): string {
  return RULESETS.find(({ value }) => value === ruleset)?.label ?? ruleset;
}
