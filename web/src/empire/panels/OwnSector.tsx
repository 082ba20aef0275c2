/** One of the nation's sectors, and what it can do. */
import { Compass, Crosshair, Crown, Hammer, Paintbrush, Swords } from "lucide-preact";
import type { VNode } from "preact";
import { Figures } from "../../play/Figure";
import { Button } from "../../ui/Button";
import { words } from "../../ui/format";
import { keysOf } from "../../ui/names";
import { Section } from "../../ui/Section";
import { useDesk } from "../Desk";
import { purposeOf, TypeMark } from "../designations";
import { placeName, RESOURCES } from "../names";
import { attackAim, fireAim } from "../orders/aims";
import { actsOn } from "../orders/describe";
import { OrderList } from "../orders/OrderList";
import { exploreAim } from "../orders/tools";
import type { Sector } from "../types";
import { HoldingFigure } from "./HoldingFigure";
import { Findings } from "./OtherSector";
import { Heading, ShipsHere, Warnings, WhileOpen } from "./parts";
import { Stocks, Supply } from "./Stocks";

export function OwnSector({ sector }: { sector: Sector }): VNode {
  const { realm } = useDesk();
  const { at, type, planned_type } = sector;
  const seen = realm.sighting(at);
  const spec = realm.spec(planned_type);
  return (
    <>
      <Heading
        mark={<TypeMark type={planned_type} size={40} />}
        title={`${words(planned_type)} ${placeName(at)}`}
      >
        {planned_type === type ? spec && purposeOf(spec) : `Planned. Now: ${words(type).toLowerCase()}`}
      </Heading>
      <WhileOpen>
        <Actions sector={sector} />
      </WhileOpen>
      <Tags sector={sector} />
      <Warnings about={sector} />
      {seen?.owner && <Findings seen={seen} />}
      <Figures>
        <HoldingFigure of={sector} label="Efficiency" field="/efficiency" unit="%" />
        <HoldingFigure of={sector} label="Mobility" field="/mobility" />
        <HoldingFigure of={sector} label="Work left" field="/avail" />
        {(sector.work_pct < 100 || sector.unrest > 0) && (
          <>
            <HoldingFigure of={sector} label="At work" field="/work_pct" unit="%" />
            <HoldingFigure of={sector} label="Unrest" field="/unrest" />
          </>
        )}
      </Figures>
      <Stocks sector={sector} />
      <ShipsHere at={at} />
      <Section title="Resources">
        <div class="resource-figures">
          {keysOf(RESOURCES).map((resource) => (
            <HoldingFigure
              key={resource}
              of={sector}
              label={RESOURCES[resource]}
              field={`/resources/${resource}`}
            />
          ))}
        </div>
      </Section>
      <Supply sector={sector} />
      <OrderList part={{ title: "Orders here", has: (order) => actsOn(realm, order, at) }} />
    </>
  );
}

function Tags({ sector }: { sector: Sector }): VNode {
  const { realm } = useDesk();
  const { at, plague } = sector;
  return (
    <div class="row sector-tags">
      {!realm.start.sector(at) && <span class="tag info">Yours if your orders succeed</span>}
      {realm.grid.same(at, realm.now.nation.capital) && <span class="tag">Seat of government</span>}
      {sector.conquered && <span class="tag warn">Conquered</span>}
      {sector.bad_weather && <span class="tag warn">Bad weather: no building</span>}
      {plague !== "healthy" && <span class="tag bad">Plague: {plague}</span>}
    </div>
  );
}

function Actions({ sector }: { sector: Sector }): VNode {
  const desk = useDesk();
  const { realm, draft } = desk;
  const { at, type } = sector;
  const wasOwn = realm.start.sector(at) !== undefined;
  const attack = attackAim(desk, sector);
  const mayAttack = realm.view.sightings.some((seen) => seen.owner && !attack.objection?.(seen.at));
  const mayGovern = ["capital", "mountain"].includes(type) && !realm.grid.same(at, realm.now.nation.capital);
  return (
    <div class="row holding-actions">
      {type === "sanctuary" && (
        <Button
          look="primary"
          onClick={() => draft.add({ op: "capital", at: realm.now.nation.capital ?? at })}
        >
          Break sanctuary
        </Button>
      )}
      {(type === "sanctuary" || realm.spec(type)?.designable) && (
        <Button
          look={sector.planned_type === "wilderness" ? "primary" : "plain"}
          icon={Paintbrush}
          onClick={() => desk.ask("designate")}
        >
          Designate
        </Button>
      )}
      {wasOwn && (
        <Button icon={Compass} onClick={() => desk.startAim(exploreAim(desk, at))}>
          Explore
        </Button>
      )}
      {type === "harbor" && (
        <Button icon={Hammer} onClick={() => desk.ask("shipyard")}>
          Build a ship
        </Button>
      )}
      {wasOwn && mayAttack && (
        <Button icon={Swords} onClick={() => desk.startAim(attack)}>
          Attack
        </Button>
      )}
      {type === "fortress" && (
        <Button icon={Crosshair} onClick={() => desk.startAim(fireAim(desk, sector))}>
          Fire
        </Button>
      )}
      {mayGovern && (
        <Button icon={Crown} onClick={() => draft.supersede(draft.all("capital"), { op: "capital", at })}>
          Govern from here
        </Button>
      )}
    </div>
  );
}
