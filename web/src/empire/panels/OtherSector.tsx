/** A sector that is not the nation's, as it was last seen. */
import { Compass, Swords } from "lucide-preact";
import type { VNode } from "preact";
import { Figure, Figures } from "../../play/Figure";
import { Button } from "../../ui/Button";
import { count, words } from "../../ui/format";
import { keysOf } from "../../ui/names";
import { Section } from "../../ui/Section";
import { useDesk } from "../Desk";
import { TypeMark } from "../designations";
import { neighbors } from "../Grid";
import { placeName, RESOURCES, shipName } from "../names";
import { assaultAim, attackAim } from "../orders/aims";
import { actsOn } from "../orders/describe";
import { expedition } from "../orders/expeditions";
import { OrderList } from "../orders/OrderList";
import { PartyFields } from "../orders/tools";
import type { Position, Sighting } from "../types";
import { Heading, Nation, ShipsHere, WhileOpen } from "./parts";

export function OtherSector({ at }: { at: Position }): VNode {
  const { realm } = useDesk();
  const seen = realm.sighting(at);
  const age = (): string => {
    if (!seen) return "Nobody of yours has seen it.";
    if (!realm.isOld(seen)) return "In sight";
    return seen.turn ? `Last seen in turn ${seen.turn}` : "Charted, but not in sight";
  };
  return (
    <>
      <Heading
        mark={seen ? <TypeMark type={seen.type} size={40} /> : <span class="type-mark plain-mark">?</span>}
        title={`${words(seen?.type ?? "uncharted")} ${placeName(at)}`}
      >
        {age()}
      </Heading>
      {seen?.owner && <Nation seat={seen.owner} />}
      {seen && seen.type !== "sea" && (
        <WhileOpen>
          <Approaches at={at} />
        </WhileOpen>
      )}
      {seen && <Findings seen={seen} />}
      <ShipsHere at={at} />
      <OrderList part={{ title: "Orders here", has: (order) => actsOn(realm, order, at) }} />
    </>
  );
}

export function Findings({ seen: { estimate, resources } }: { seen: Sighting }): VNode {
  return (
    <>
      {estimate && (
        <Section title={`Estimate of turn ${estimate.turn}`}>
          <Figures>
            <Figure label="Efficiency" value={estimate.efficiency} unit="%" />
            <Figure label="Civilians" value={estimate.civ} />
            <Figure label="Military" value={estimate.mil} />
          </Figures>
        </Section>
      )}
      {resources && (
        <Section title="Resources">
          <div class="resource-figures">
            {keysOf(RESOURCES).map((name) => (
              <Figure key={name} label={RESOURCES[name]} value={resources[name] ?? 0} />
            ))}
          </div>
        </Section>
      )}
    </>
  );
}

/** The ways in which the nation could take it. */
function Approaches({ at }: { at: Position }): VNode {
  const desk = useDesk();
  const { realm, draft } = desk;
  const isFree = realm.isFreeLand(at);
  const explorers = isFree ? expedition(realm, draft.orders, at) : undefined;
  const garrisons = isFree
    ? []
    : neighbors(at)
        .flatMap((beside) => realm.now.sector(beside) ?? [])
        .filter(({ items }) => (items.mil ?? 0) > 1);
  const transports = realm.now.ships.filter(
    (ship) => ship.items.mil && realm.grid.distance(ship.at, at) === 1,
  );
  if (!explorers && garrisons.length + transports.length === 0) {
    return <p class="muted">To take it, bring military next to it, by land or on a ship.</p>;
  }
  return (
    <div class="row holding-actions">
      {explorers && (
        <>
          <Button look="primary" icon={Compass} onClick={() => draft.add(explorers)}>
            Explore with
          </Button>
          <PartyFields />
        </>
      )}
      {garrisons.map((sector) => (
        <Button key={`${sector.at}`} icon={Swords} onClick={() => attackAim(desk, sector).pick(at)}>
          Attack from {placeName(sector.at)} ({count(sector.items.mil ?? 0)} military)
        </Button>
      ))}
      {transports.map((ship) => (
        <Button key={ship.ship} icon={Swords} onClick={() => assaultAim(desk, ship).pick(at)}>
          Land from {shipName(ship)}
        </Button>
      ))}
    </div>
  );
}
