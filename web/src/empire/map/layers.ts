/** What the colours and figures on the map stand for. */
import { signal } from "@preact/signals";
import type { Schema } from "../../api/client";
import { keysOf } from "../../ui/names";
import { ITEMS, RESOURCES } from "../names";
import type { Item, Resource, Sector, Sighting } from "../types";

export const LAYERS = {
  designation: "Designation",
  food: "Food",
  efficiency: "Efficiency",
  resources: "Resources",
  distribution: "Distribution",
  people: "People",
  mobility: "Mobility",
  goods: "Goods",
};

export const RESOURCE_HUES: Record<Resource, number> = {
  fertility: 140,
  mineral: 35,
  gold: 90,
  oil: 300,
  uranium: 190,
};

export const layer = signal<keyof typeof LAYERS>("designation");
/** Without one, each sector shows its richest. */
export const shownResource = signal<Resource>();
export const shownItem = signal<Item>("food");

/** A figure that a layer shades sectors by. */
export interface Gauge {
  title: string;
  /** The figure that gets the strongest colour. */
  top: number;
  hue: number;
  read(known: Sector | Sighting): number | undefined;
}

export function richest(resources: Schema<"EmpireResources">): Resource {
  return keysOf(RESOURCES).reduce((best, other) =>
    (resources[other] ?? 0) > (resources[best] ?? 0) ? other : best,
  );
}

function stockGauge(item: Item, top: number, hue: number): Gauge {
  const estimate = (seen: Sighting): number | undefined =>
    item === "civ" || item === "mil" ? seen.estimate?.[item] : undefined;
  return {
    title: ITEMS[item],
    top,
    hue,
    read: (it) => ("items" in it ? (it.items[item] ?? 0) : estimate(it)),
  };
}

export function resourceGauge(resource: Resource): Gauge {
  const read = ({ resources }: Sector | Sighting): number | undefined =>
    resources ? (resources[resource] ?? 0) : undefined;
  return { title: RESOURCES[resource], top: 100, hue: RESOURCE_HUES[resource], read };
}

export function currentGauge(): Gauge | undefined {
  switch (layer.value) {
    case "designation":
      return undefined;
    case "food":
      return stockGauge("food", 200, 140);
    case "people":
      return stockGauge("civ", 1000, 300);
    case "goods":
      return stockGauge(shownItem.value, 500, 60);
    case "efficiency":
      return {
        title: "Efficiency",
        top: 100,
        hue: 190,
        read: (it) => ("items" in it ? it : it.estimate)?.efficiency,
      };
    case "mobility":
      return {
        title: "Mobility",
        top: 127,
        hue: 255,
        read: (it) => ("items" in it ? it.mobility : undefined),
      };
    case "resources":
      return shownResource.value && resourceGauge(shownResource.value);
    case "distribution": {
      const item = shownItem.value;
      return {
        title: `Threshold for ${ITEMS[item].toLowerCase()}`,
        top: 500,
        hue: 255,
        read: (it) => ("items" in it ? it.thresholds[item] : undefined),
      };
    }
  }
}
