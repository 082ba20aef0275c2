/** How the map looks, and what the player has chosen to see on it. */
import { computed } from "@preact/signals";
import { remembered } from "../../ui/remembered";
import { isDark } from "../../ui/theme";

const NIGHT = {
  space: "#090d1a",
  grid: "#131a2e",
  edge: "#39466b",
  unknown: "#6a769b",
  explored: "#c3cce3",
  text: "#dfe5f4",
  faintText: "#8894b6",
  accent: "#e2b45c",
  scan: "#8cbcff66",
  bad: "#ff948c",
  storm: "#c9b7ff",
  wormhole: "#e79bff",
};
const DAY: typeof NIGHT = {
  space: "#f8f5ee",
  grid: "#ece7da",
  edge: "#b8b09a",
  unknown: "#989380",
  explored: "#474d5f",
  text: "#1c2233",
  faintText: "#6b6f7c",
  accent: "#96620a",
  scan: "#1c56ab70",
  bad: "#ad2323",
  storm: "#6546b8",
  wormhole: "#97309f",
};

export const palette = computed(() => (isDark.value ? NIGHT : DAY));
export const font = (pixels: number, weight = 500): string =>
  `${weight} ${pixels}px "Inter Variable", sans-serif`;

export const LAYERS = {
  territory: "Territory",
  names: "Names",
  ships: "Ships",
  courses: "Courses",
  sightings: "Old sightings",
  battles: "Battles and explosions",
  minefields: "Minefields",
  storms: "Ion storms",
  wormholes: "Wormholes",
  scan: "Scan range",
  notes: "Notes and markers",
};
export type Layer = keyof typeof LAYERS;

export const hiddenLayers = remembered<Layer[]>("planets-hidden-layers", []);
export const shows = (layer: Layer): boolean => !hiddenLayers.value.includes(layer);
