/** The names of natives and their governments. */
import type { Planet } from "./types";

const RACES = [
  "Humanoid",
  "Bovinoid",
  "Reptilian",
  "Avian",
  "Amorphous",
  "Insectoid",
  "Amphibian",
  "Ghipsoldal",
  "Siliconoid",
];
const GOVERNMENTS = [
  "Anarchy",
  "Pre-tribal",
  "Early tribal",
  "Tribal",
  "Feudal",
  "Monarchy",
  "Representative",
  "Participatory",
  "Unity",
];

export const nativesOf = ({ native_race }: Planet): string | undefined => RACES[(native_race ?? 0) - 1];
export const governmentOf = ({ native_government: it }: Planet): string | undefined =>
  GOVERNMENTS[(it ?? 0) - 1];
