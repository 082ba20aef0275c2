/** What things are called. */
import type { Schema } from "../api/client";
import type { Choice } from "../ui/fields";
import type { Direction, Item, Position, Resource } from "./types";

export const ITEMS: Record<Item, string> = {
  civ: "Civilians",
  mil: "Military",
  uw: "Workers",
  food: "Food",
  iron: "Iron",
  lcm: "Light materials",
  hcm: "Heavy materials",
  oil: "Oil",
  dust: "Gold dust",
  bar: "Gold bars",
  shell: "Shells",
  gun: "Guns",
  petrol: "Petrol",
  rad: "Radioactives",
};

export const RESOURCES: Record<Resource, string> = {
  fertility: "Fertility",
  mineral: "Ore",
  gold: "Gold",
  oil: "Oil",
  uranium: "Uranium",
};

export const LEVELS: Record<Schema<"EmpireLevelKind">, string> = {
  tech: "Technology",
  research: "Research",
  education: "Education",
  happiness: "Happiness",
};

export const SHIPS: Record<Schema<"EmpireShipType">, string> = {
  fb: "Fishing boat",
  ft: "Fishing trawler",
  cs: "Cargo ship",
  os: "Ore ship",
  ss: "Slave ship",
  frg: "Frigate",
  oe: "Oil exploration boat",
  od: "Oil derrick",
  pt: "Patrol boat",
  lc: "Light cruiser",
  hc: "Heavy cruiser",
  tt: "Troop transport",
  bb: "Battleship",
  bbc: "Battlecruiser",
  tk: "Tanker",
  dd: "Destroyer",
  ls: "Landing ship",
  af: "ASW frigate",
  ad: "ASW destroyer",
  aac: "AA cruiser",
  nas: "Nuclear ASW cruiser",
  nsp: "Nuclear supply ship",
};

export const COMPASS: Record<Direction, string> = {
  u: "North-east",
  j: "East",
  n: "South-east",
  b: "South-west",
  g: "West",
  y: "North-west",
};

export const STANCES: Choice<Schema<"EmpireStance">>[] = [
  {
    value: "allied",
    label: "Allied",
    about: "It sees what you see and may use your harbors. You cannot attack it.",
  },
  { value: "friendly", label: "Friendly", about: "Its ships may enter your harbors." },
  { value: "neutral", label: "Neutral" },
  { value: "hostile", label: "Hostile", about: "Your ships and fortresses fire on its ships unasked." },
  { value: "war", label: "At war", about: "Your ships and fortresses fire on its ships unasked." },
];

/** Why an order falls short. They read as well of the past as of a forecast. */
export const SHORTFALLS: Record<Schema<"EmpireReason">, string> = {
  no_btu: "too few BTUs",
  no_capital: "no capital",
  broke: "the nation is broke",
  not_yours: "not your sector or ship",
  bad_source: "that sector or ship cannot do this",
  bad_target: "the target is not fit for this",
  allied: "you are allied to that nation",
  conquered: "conquered people are in the way",
  no_path: "the way is blocked",
  out_of_range: "out of range",
  low_tech: "too little technology",
  no_stock: "too few people or goods",
  no_room: "no more room",
  no_work: "no work or time left",
  no_money: "too little money",
  no_mobility: "too little mobility",
  contested: "another nation sent at least as many",
};

export const itemName = (item: Item): string => ITEMS[item].toLowerCase();
export const placeName = (at: Position): string => at.join(",");
export const shipName = (ship: { ship: number; type: Schema<"EmpireShipType"> }): string =>
  `${SHIPS[ship.type]} ${ship.ship}`;
