/** Leads a newcomer through a first turn. */
import type { Hint } from "../play/Hints";
import type { Desk } from "./Desk";
import { layer } from "./map/layers";
import { exploreAim } from "./orders/tools";

export function hintsOf(desk: Desk): Hint[] {
  const { realm } = desk;
  const openPanel = (id: string) => (): void => {
    layer.value = "designation";
    desk.openPanel(id);
  };
  const showNewLand = (): void => {
    const settled = realm.now.sectors.find(({ planned_type }) => planned_type === "wilderness");
    layer.value = "resources";
    desk.showSector(settled?.at ?? [2, 0]);
  };
  return [
    {
      text: "You begin with two sanctuaries, which nobody can harm. Your first order breaks sanctuary and makes them capitals.",
    },
    {
      text: "Explore: pick free land around you, or press Whole border. A few civilians settle each sector.",
      show: () => desk.startAim(exploreAim(desk)),
    },
    {
      text: "Press Designate to give a sector a job: agribusiness on fertile land, a mine on ore, a harbor on the coast.",
      show: showNewLand,
    },
    {
      text: "Tick Feed everyone and press Staff sectors. Governors then bring food and people in every turn.",
      show: openPanel("goals"),
    },
    {
      text: "This list says what still needs you. When you are content, press End turn.",
      show: openPanel("todo"),
    },
  ];
}
