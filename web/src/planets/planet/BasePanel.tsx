/** A starbase's next ship, tech, arms, orders and storage. */
import { Wrench } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Figures } from "../../play/Figure";
import { Button } from "../../ui/Button";
import { NumberField, Segments, SelectField } from "../../ui/fields";
import { count, words } from "../../ui/format";
import { keysOf } from "../../ui/names";
import { Section } from "../../ui/Section";
import { useBridge } from "../Bridge";
import { ordered } from "../model/Draft";
import { GOODS, listed } from "../model/goods";
import { FIELDS, partsOn, SHELVES, type Shelf } from "../model/prices";
import type { Base, BaseOrders, Design, Planet } from "../model/types";
import { Controls, Gauge, Problem, Purchase } from "../parts/layout";
import { fittingsOf } from "../ship/hulls";
import { BASE_MISSION_CHOICES, withoutShip } from "./bases";
import { Designer } from "./Designer";
import { goalsOf, setGoals } from "./Governor";

interface Props {
  planet: Planet;
  base: Base;
}

function useOrders(planet: Planet): [BaseOrders, (fields: BaseOrders) => void] {
  const { draft, purse } = useBridge();
  const orders = draft.base(planet.id);
  return [orders, (fields) => purse.buy(planet, { starbase: { ...orders, ...fields } })];
}

function DesignCard({
  design,
  title,
  action,
  onAction,
}: {
  design: Design;
  title: string;
  action: string;
  onAction(): void;
}): VNode {
  const { atlas } = useBridge();
  const hull = atlas.hull(design.hull);
  return (
    <div class="inset row">
      <div class="grow">
        <small>{title}</small>
        <h4>{hull.name}</h4>
        <small>
          {Object.values(fittingsOf(atlas.setup, hull, design))
            .filter(Boolean)
            .join(", ")}
        </small>
      </div>
      <Button onClick={onAction}>{action}</Button>
    </div>
  );
}

function Slipway({ planet, base }: Props): VNode {
  const bridge = useBridge();
  const { atlas, outlook } = bridge;
  const [orders, buy] = useOrders(planet);
  const repeated = goalsOf(bridge, planet).repeat_build;
  const design = ordered(
    orders.build_order,
    (repeated ? outlook.planet(planet).starbase : base)?.build_order,
  );

  return (
    <Section title="Next ship">
      <Controls>
        {design && (
          <DesignCard
            title="Ordered"
            design={design}
            action="Cancel"
            onAction={() => buy(withoutShip(atlas.setup, base, orders))}
          />
        )}
        {repeated && (
          <DesignCard
            title="Ordered whenever the planet can pay"
            design={repeated}
            action="Stop"
            onAction={() => setGoals(bridge, planet, { repeat_build: undefined })}
          />
        )}
        <Button
          icon={Wrench}
          look={design ? "plain" : "primary"}
          onClick={() => bridge.open(<Designer planet={planet} base={base} />)}
        >
          Design a ship
        </Button>
      </Controls>
    </Section>
  );
}

function Shop({ planet, base }: Props): VNode {
  const { atlas, draft, purse } = useBridge();
  const orders = draft.base(planet.id);
  const [shelf, setShelf] = useState<Shelf>("torpedoes");

  const shown = partsOn(atlas.setup, shelf).filter(
    (part) =>
      purse.sells(planet, shelf, part) || base.storage[shelf]?.[part.id] || orders.buy?.[shelf]?.[part.id],
  );
  return (
    <Section title="Storage" aside={<small>More tech offers more</small>}>
      <div class="storage-shelves">
        <Segments
          label="Kind of part"
          choices={keysOf(SHELVES).map((value) => ({ value, label: words(value) }))}
          value={shelf}
          onChange={setShelf}
        />
      </div>
      <Controls>
        {shown.toReversed().map(({ id, name, cost }) => {
          const { most, ...offer } = purse.part(planet, shelf, id);
          return (
            <div key={`${shelf} ${id}`} class="shop-row">
              <div>
                {name}
                <small>
                  {count(base.storage[shelf]?.[id] ?? 0)} in store · {listed(cost)}
                </small>
              </div>
              <NumberField label={`Buy ${name}`} hideLabel max={most} {...offer} />
            </div>
          );
        })}
      </Controls>
    </Section>
  );
}

function Services({ planet, base }: Props): VNode {
  const { atlas, draft } = useBridge();
  const { mission, shipyard } = draft.base(planet.id);
  const ships = atlas.shipsAt(planet);
  const jobs = [
    { job: undefined, label: "Nothing" },
    ...ships.map((ship) => ({
      job: { fix: ship.id },
      label: `Fix ${atlas.shipName(ship)}`,
      about: "Repairs it and fills its crew.",
    })),
    ...ships
      .filter((ship) => atlas.owns(ship))
      .map((ship) => ({
        job: { recycle: ship.id },
        label: `Recycle ${atlas.shipName(ship)}`,
        about: "Takes it apart, for good.",
      })),
  ];
  return (
    <Section title="Orders">
      <Controls stop="mission">
        <SelectField
          label="Mission"
          choices={BASE_MISSION_CHOICES}
          value={mission ?? base.mission}
          onChange={(it) => draft.setBase(planet.id, { mission: it })}
        />
        <SelectField
          label="Shipyard"
          choices={jobs.map(({ job, ...choice }, value) => ({ value, ...choice }))}
          value={jobs.findIndex(({ job }) => JSON.stringify(job) === JSON.stringify(shipyard ?? undefined))}
          onChange={(index) => draft.setBase(planet.id, { shipyard: jobs[index]?.job })}
        />
      </Controls>
    </Section>
  );
}

export function BasePanel({ planet, base }: Props): VNode {
  const { draft, outlook, purse } = useBridge();
  const [orders, buy] = useOrders(planet);
  const plan = outlook.planetPlan(planet.id)?.starbase;
  return (
    <>
      <div class="four-figures">
        <Figures>
          {(["megacredits", "tritanium", "duranium", "molybdenum"] as const).map((good) => (
            <Gauge key={good} label={GOODS[good].label} of={planet} path={good} />
          ))}
        </Figures>
      </div>
      <Problem text={draft.problem("planets", planet.id, "starbase")} />
      <Slipway planet={planet} base={base} />
      <Section title="Tech levels">
        <Controls class="tech-levels">
          {keysOf(FIELDS).map((field) => {
            const [has, level] = [base.tech[field], orders.tech?.[field] ?? base.tech[field]];
            const levels = Array.from(
              { length: Math.max(plan?.can_reach[field] ?? 0, level) - has + 1 },
              (_, more) => has + more,
            );
            return (
              <SelectField
                key={field}
                label={FIELDS[field]}
                choices={levels.map((value) => ({ value, label: `${value}` }))}
                value={level}
                onChange={(it) => buy({ tech: { ...orders.tech, [field]: it > has ? it : undefined } })}
              />
            );
          })}
        </Controls>
      </Section>
      <Section title="Arms" aside={base.damage > 0 && <small class="bad">{base.damage}% damage</small>}>
        {(["fighters", "defense"] as const).map((arm) => (
          <Purchase
            key={arm}
            label={arm === "fighters" ? "Fighters" : "Base defense"}
            order={`Buy ${arm}`}
            of={planet}
            path={`starbase/${arm}`}
            {...purse.arm(planet, arm)}
          />
        ))}
      </Section>
      <Services planet={planet} base={base} />
      <Shop planet={planet} base={base} />
    </>
  );
}
