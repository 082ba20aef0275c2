/** One of the nation's ships, and what it can do. */
import { Crosshair, Navigation, Sailboat, Swords } from "lucide-preact";
import type { VNode } from "preact";
import { Figure, Figures } from "../../play/Figure";
import { Button } from "../../ui/Button";
import { counted } from "../../ui/format";
import { Section } from "../../ui/Section";
import { useDesk } from "../Desk";
import { shipName } from "../names";
import { assaultAim, fireAim, sailAim } from "../orders/aims";
import { unfinishedVoyages } from "../orders/expeditions";
import { OrderList } from "../orders/OrderList";
import type { Ship } from "../types";
import { Cargo } from "./Cargo";
import { HoldingFigure } from "./HoldingFigure";
import { Heading, PlaceLink, ShipsHere, Warnings, WhileOpen } from "./parts";

export function ShipPanel({ ship }: { ship: Ship }): VNode {
  const { realm } = useDesk();
  const berth = realm.berth(ship.ship) ?? ship.at;
  const spec = realm.shipSpec(ship);
  const plan = realm.plans?.ships.find((it) => it.ship === ship.ship);
  const mark = (
    <span class="type-mark plain-mark">
      <Sailboat size={22} aria-hidden />
    </span>
  );
  return (
    <>
      <Heading mark={mark} title={shipName(ship)}>
        {realm.start.ship(ship.ship) ? "At" : "To be built at"} <PlaceLink at={berth} />
        {!realm.grid.same(berth, ship.at) && (
          <>
            , and reaches <PlaceLink at={ship.at} /> this turn
          </>
        )}
      </Heading>
      {ship.plague !== "healthy" && <p class="notice bad">The plague is aboard, and is {ship.plague}.</p>}
      <WhileOpen>
        <Actions ship={ship} />
      </WhileOpen>
      <Warnings about={ship} />
      <Figures>
        <HoldingFigure of={ship} label="Efficiency" field="/efficiency" unit="%" />
        <HoldingFigure of={ship} label="Mobility" field="/mobility" />
        {plan && <Figure label="Steps left" value={plan.steps_left} />}
      </Figures>
      <Cargo ship={ship} berth={berth} />
      <OrderList
        part={{ title: "Its orders", has: (order) => "ship" in order && order.ship === ship.ship }}
      />
      <ShipsHere at={berth} besides={ship.ship} />
      {spec && (
        <Section title="Design">
          <Figures>
            {plan && <Figure label="Steps a turn" value={plan.hundredth_steps_a_turn / 100} />}
            <Figure label="Armor" value={spec.armor} />
            <Figure label="Sight" value={spec.sight} />
            {spec.guns > 0 && <Figure label="Guns" value={spec.guns} />}
            {Boolean(plan?.gun_range) && <Figure label="Gun range" value={realm.gunRange(ship)} />}
            <Figure label="Technology" value={ship.tech / 1000} />
          </Figures>
        </Section>
      )}
    </>
  );
}

function Actions({ ship }: { ship: Ship }): VNode {
  const desk = useDesk();
  const { realm, draft } = desk;
  const rest = unfinishedVoyages(desk).find((order) => order.ship === ship.ship);
  return (
    <div class="row holding-actions">
      {rest && (
        <Button look="primary" onClick={() => draft.add(rest)}>
          Sail on ({counted(rest.path.length, "step")})
        </Button>
      )}
      <Button icon={Navigation} onClick={() => desk.startAim(sailAim(desk, [ship.ship]))}>
        Sail
      </Button>
      <Button icon={Swords} disabled={!ship.items.mil} onClick={() => desk.startAim(assaultAim(desk, ship))}>
        Land troops
      </Button>
      {Boolean(realm.shipSpec(ship)?.guns) && (
        <Button icon={Crosshair} onClick={() => desk.startAim(fireAim(desk, ship))}>
          Fire
        </Button>
      )}
    </div>
  );
}
