/** What the colours and lines of the map's layer mean. */
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { count } from "../../ui/format";
import { keysOf } from "../../ui/names";
import { SeatBadge } from "../../ui/seats";
import { useDesk } from "../Desk";
import { FAMILIES } from "../designations";
import { RESOURCES } from "../names";
import { currentGauge, layer, RESOURCE_HUES } from "./layers";
import { familyColor, heatColor, palette } from "./palette";

export const isLegendShown = signal(false);

type Entry = [label: string, color: string, look?: "line" | "dots" | "faded" | "planned"];

function entriesOfLayer(): Entry[] {
  const [colors, gauge] = [palette.value, currentGauge()];
  if (layer.value === "designation") {
    return Object.values(FAMILIES).map((family) => [family.label, familyColor(family)]);
  }
  if (!gauge) return keysOf(RESOURCES).map((name) => [RESOURCES[name], heatColor(1, RESOURCE_HUES[name])]);
  if (layer.value === "distribution") {
    return [
      ["To the center", colors.explore, "line"],
      ["From the center", colors.move, "line"],
      ["Delivery", colors.short, "line"],
      ["Governors' move", colors.ink, "dots"],
      ["Cut off", colors.fight, "dots"],
    ];
  }
  const shades = [0, 0.5, 1].map(
    (share): Entry => [count(Math.round(share * gauge.top)), heatColor(share, gauge.hue)],
  );
  return layer.value === "food" ? [...shades, ["People will starve", colors.alarm]] : shades;
}

function Entries({ entries }: { entries: Entry[] }): VNode {
  return (
    <ul class="plain">
      {entries.map(([label, color, look = ""]) => (
        <li key={label}>
          <span class={`hex-swatch ${look}`} style={{ color }} />
          {label}
        </li>
      ))}
    </ul>
  );
}

export function Legend(): VNode {
  const { realm } = useDesk();
  const [colors, gauge] = [palette.value, currentGauge()];
  const { seat, sightings, foreign_ships } = realm.view;
  const seats = new Set([
    seat,
    ...sightings.flatMap(({ owner }) => owner ?? []),
    ...foreign_ships.map(({ nation }) => nation),
  ]);
  const always: Entry[] = [
    ["Free land", colors.land],
    ["As last seen", colors.land, "faded"],
    ["Newly planned", colors.ink, "planned"],
    ["Explorers", colors.explore, "line"],
    ["Move or course", colors.move, "line"],
    ["Attack or fire", colors.fight, "line"],
    ["Will not get there", colors.move, "dots"],
  ];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="hex-plate hex-legend" aria-label="Legend" tabIndex={0}>
      <h3>{gauge?.title ?? layer.value}</h3>
      <Entries entries={entriesOfLayer()} />
      {layer.value === "designation" && <small>The figure is civilians, and the bar efficiency.</small>}
      {layer.value === "distribution" && (
        <small>The arrows are last update's, but where your orders change a link.</small>
      )}
      {gauge && layer.value !== "distribution" && realm.next && (
        <small>Below each figure is its forecast change.</small>
      )}
      <h3>On every layer</h3>
      <Entries entries={always} />
      <ul class="plain">
        {[...seats].map((owner) => (
          <li key={owner}>
            <SeatBadge seat={owner}>{realm.nationName(owner)}</SeatBadge>
          </li>
        ))}
      </ul>
    </section>
  );
}
