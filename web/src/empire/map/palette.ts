/** The map's colours. Each reads the theme, so the map is drawn again when that changes. */
import { computed } from "@preact/signals";
import { isDark } from "../../ui/theme";

const DARK = {
  fog: "#0c1120",
  speck: "#222b45",
  sea: "#14304f",
  land: "#555b44",
  mountain: "#5b5750",
  idle: "#333b4d",
  shore: "#6f9cc0",
  ink: "#f6f7fb",
  faint: "#f6f7fb80",
  halo: "#0c1120d9",
  focus: "#ffffff",
  target: "#ffe2a3c0",
  move: "#a8ceff",
  explore: "#9cf0bd",
  fight: "#ff8a80",
  short: "#ffbf69",
  alarm: "#b3362e",
};

const LIGHT: typeof DARK = {
  fog: "#f6f3ec",
  speck: "#d9d2c0",
  sea: "#b2d6ec",
  land: "#d5cc9c",
  mountain: "#bdb3a2",
  idle: "#dcdcdc",
  shore: "#5c8bab",
  ink: "#171c2b",
  faint: "#171c2b80",
  halo: "#fffdf9e6",
  focus: "#171c2b",
  target: "#5c3d05b0",
  move: "#1c56ab",
  explore: "#0e6335",
  fight: "#b81f1f",
  short: "#a35500",
  alarm: "#f58b80",
};

export const palette = computed((): typeof DARK => (isDark.value ? DARK : LIGHT));

export function familyColor({ hue, chroma }: { hue: number; chroma: number }): string {
  return `oklch(${isDark.value ? 0.5 : 0.8} ${chroma} ${hue})`;
}

/** From nearly plain at 0 to strong at 1, always with room for a label in `ink`. */
export function heatColor(share: number, hue: number): string {
  const part = Math.round(10 * Math.max(0, Math.min(1, share))) / 10;
  const lightness = isDark.value ? 0.33 + 0.25 * part : 0.95 - 0.25 * part;
  return `oklch(${lightness} ${0.015 + 0.14 * part} ${hue})`;
}
