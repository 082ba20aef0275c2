/** Dark or light, and desk or phone, for what CSS cannot reach, such as a canvas. */
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { remembered } from "./remembered";

export type Theme = "system" | "dark" | "light";

function matches(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const state = signal(media.matches);
  media.addEventListener("change", () => {
    state.value = media.matches;
  });
  return state;
}

const systemIsDark = matches("(prefers-color-scheme: dark)");

export const theme = remembered<Theme>("theme", "system");
export const isDark = computed(() =>
  theme.value === "system" ? systemIsDark.value : theme.value === "dark",
);
export const isPhone = matches("(max-width: 760px)");
export const prefersStillness = matches("(prefers-reduced-motion: reduce)");

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});
