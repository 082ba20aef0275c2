/** The panel for whatever is selected on the map. */
import type { VNode } from "preact";
import { Empty } from "../../ui/Loaded";
import { useDesk } from "../Desk";
import { GroupPanel } from "./GroupPanel";
import { OtherSector } from "./OtherSector";
import { OwnSector } from "./OwnSector";
import { ShipPanel } from "./ShipPanel";

export function Selection(): VNode {
  const desk = useDesk();
  const [{ now }, focus] = [desk.realm, desk.focus.value];
  if (focus.kind === "group") return <GroupPanel sectors={focus.sectors} />;
  if (focus.kind === "ship") {
    const ship = now.ship(focus.ship);
    return ship ? <ShipPanel key={ship.ship} ship={ship} /> : <Empty>You have no ship {focus.ship}.</Empty>;
  }
  const sector = now.sector(focus.at);
  return sector ? <OwnSector key={`${focus.at}`} sector={sector} /> : <OtherSector at={focus.at} />;
}
