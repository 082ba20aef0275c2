/** The people and goods in some sectors, or else in all sectors and ships. */
import type { VNode } from "preact";
import { Figure, Figures } from "../../play/Figure";
import { keysOf } from "../../ui/names";
import type { Atlas } from "../Atlas";
import { useDesk } from "../Desk";
import { ITEMS } from "../names";
import type { Item, Position } from "../types";

export function Totals({ places }: { places?: readonly Position[] }): VNode {
  const { now, next } = useDesk().realm;
  const sum = (atlas: Atlas, item: Item): number =>
    (places?.map((at) => atlas.sector(at)) ?? [...atlas.sectors, ...atlas.ships]).reduce(
      (total, holding) => total + (holding?.items[item] ?? 0),
      0,
    );
  return (
    <Figures>
      {keysOf(ITEMS).map((item) => {
        const [value, later] = [sum(now, item), next && sum(next, item)];
        return (
          Boolean(value || later) && <Figure key={item} label={ITEMS[item]} value={value} next={later} />
        );
      })}
    </Figures>
  );
}
