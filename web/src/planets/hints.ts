/** Leads a newcomer through a first turn. */
import type { Hint } from "../play/Hints";
import type { Bridge } from "./Bridge";

export function hintsOf(bridge: Bridge): Hint[] {
  const { atlas } = bridge;
  const home = atlas.ownBases.find((base) => base === atlas.home) ?? atlas.ownBases[0];
  const [freighter] = atlas.ownShips.toSorted((a, b) => atlas.hull(b.hull).cargo - atlas.hull(a.hull).cargo);
  if (!home) return [];
  const showFreighter = (): void => freighter && bridge.show({ kind: "ship", id: freighter.id });
  return [
    {
      text: `${home.name} is your home. Appoint a governor, who will build and tax for you. Each figure shows its forecast beside it.`,
    },
    ...(freighter
      ? [
          {
            text: "This ship can found a colony. Under Cargo, take some clans and supplies aboard.",
            show: showFreighter,
          },
          {
            text: "Now press Go to, and choose a planet nearby. When the ship is there, unload the clans to settle it.",
            show: showFreighter,
          },
        ]
      : []),
    {
      text: "Your starbase builds a ship each turn. Design one: freighters make an empire grow.",
      show: () => bridge.show({ kind: "base", id: home.id }),
    },
    {
      text: "Orders save by themselves, and To do lists what is left. When you are through, press End turn.",
    },
  ];
}
