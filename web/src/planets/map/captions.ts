/** The figure that the player has chosen to see under each planet's name. */
import { count } from "../../ui/format";
import { remembered } from "../../ui/remembered";
import { MINERALS } from "../model/goods";
import { nativesOf } from "../model/natives";
import type { Planet } from "../model/types";

type Caption = (planet: Planet) => string | undefined;

function known(figures: (number | null | undefined)[], unit = ""): string | undefined {
  return figures.every((figure) => figure != null) ? figures.map(count).join(" / ") + unit : undefined;
}

export const CAPTIONS = {
  Nothing: () => undefined,
  Id: ({ id }) => `#${id}`,
  Colonists: ({ clans }) => (clans ? count(clans) : undefined),
  Natives: (planet) => nativesOf(planet) && `${nativesOf(planet)} ${known([planet.native_clans]) ?? ""}`,
  Temperature: ({ temperature }) => known([temperature], "°"),
  Fuel: ({ neutronium }) => known([neutronium], " kt"),
  "Minerals on the surface": (planet) => known(MINERALS.map((mineral) => planet[mineral])),
  "Minerals in the ground": (planet) => known(MINERALS.map((mineral) => planet[`ground_${mineral}`])),
  "Money and supplies": ({ megacredits, supplies }) => known([megacredits, supplies]),
  "Friendly code": ({ friendly_code }) => friendly_code ?? undefined,
} satisfies Record<string, Caption>;

export const caption = remembered<keyof typeof CAPTIONS>("planets-caption", "Nothing");
