/** The panels of an own planet and of any other. */
import { Dices, Navigation } from "lucide-preact";
import type { VNode } from "preact";
import { Figures } from "../../play/Figure";
import { Button } from "../../ui/Button";
import { CheckField, NumberField } from "../../ui/fields";
import { count, words } from "../../ui/format";
import { keysOf } from "../../ui/names";
import { Facts } from "../../ui/Page";
import { Section } from "../../ui/Section";
import { useBridge } from "../Bridge";
import { Odds } from "../combat/Odds";
import { GOODS, isNothing, lacking, listed, MINERALS } from "../model/goods";
import { governmentOf, nativesOf } from "../model/natives";
import { STRUCTURES } from "../model/prices";
import type { Planet } from "../model/types";
import { PLANET_CODES } from "../parts/codes";
import { SendShip } from "../parts/Find";
import { CodeField, GiveField } from "../parts/fields";
import { Controls, Gauge, Problem, Purchase } from "../parts/layout";
import { Governor, GovernorOffer, goalsOf, isGoverned, type Tax } from "./Governor";
import "./planet.css";

function Minerals({ planet }: { planet: Planet }): VNode {
  const known = (["", "ground_", "total_"] as const).filter((where) => planet[`${where}neutronium`] != null);
  return (
    <Figures>
      {known.flatMap((where) =>
        MINERALS.map((mineral) => {
          const [{ label, short }, density] = [GOODS[mineral], planet[`density_${mineral}`]];
          const ore = `${words(short)} ore${density == null ? "" : ` ${density}%`}`;
          const name = { "": label, ground_: ore, total_: `${words(short)} in all` }[where];
          return <Gauge key={where + mineral} label={name} of={planet} path={where + mineral} />;
        }),
      )}
    </Figures>
  );
}

function TaxField({ planet, tax, label }: { planet: Planet; tax: Tax; label: string }): VNode {
  const bridge = useBridge();
  const { draft, outlook } = bridge;
  const given = draft.planet(planet.id)[tax];
  const hint = given == null ? "Set by the governor." : "For this turn, in place of the governor's rate.";
  return (
    <NumberField
      label={label}
      hint={goalsOf(bridge, planet)[tax] && hint}
      slider
      max={100}
      value={given ?? outlook.planet(planet)[tax] ?? 0}
      error={draft.problem("planets", planet.id, tax)}
      onChange={(rate) => draft.setPlanet(planet.id, { [tax]: rate })}
    />
  );
}

function NewBase({ planet }: { planet: Planet }): VNode {
  const { atlas, draft, purse } = useBridge();
  const { build } = draft.planet(planet.id);
  const price = atlas.setup.prices.starbase;
  const lacks = build?.starbase ? {} : lacking(purse.left(planet), price);
  return (
    <CheckField
      label="Build a starbase"
      hint={`Costs ${listed(price)}.${isNothing(lacks) ? "" : ` Missing: ${listed(lacks)}.`}`}
      disabled={!isNothing(lacks)}
      value={Boolean(build?.starbase)}
      onChange={(isOn) => purse.buy(planet, { build: { ...build, starbase: isOn || undefined } })}
    />
  );
}

function Building({ planet }: { planet: Planet }): VNode {
  const { draft, outlook, purse } = useBridge();
  const [{ id }, orders, plan] = [planet, draft.planet(planet.id), outlook.planetPlan(planet.id)];
  const sold = orders.sell_supplies ?? 0;
  return (
    <Section title="Build" aside={plan && !isNothing(plan.cost) && <small>Spends {listed(plan.cost)}</small>}>
      <div class="stack tight" data-stop="build">
        {keysOf(STRUCTURES).map((kind) => (
          <Purchase
            key={kind}
            label={STRUCTURES[kind]}
            order={`Build ${STRUCTURES[kind].toLowerCase()}`}
            unit={plan && `/${count(plan.limits[kind] ?? 0)}`}
            of={planet}
            path={kind}
            value={orders.build?.[kind] ?? 0}
            most={purse.most(planet, kind)}
            onChange={(amount) => purse.build(planet, kind, amount)}
          />
        ))}
      </div>
      <Controls>
        <NumberField
          label="Sell supplies"
          slider
          value={sold}
          max={sold + Math.max(0, purse.left(planet).supplies)}
          onChange={(amount) => draft.setPlanet(id, { sell_supplies: amount || undefined })}
        />
        {!planet.starbase && <NewBase planet={planet} />}
      </Controls>
      <Problem text={draft.problem("planets", id, "build", "sell_supplies")} />
    </Section>
  );
}

export function OwnPlanet({ planet }: { planet: Planet }): VNode {
  const bridge = useBridge();
  const { draft } = bridge;
  const [{ id }, orders, natives] = [planet, draft.planet(planet.id), nativesOf(planet)];
  return (
    <>
      <div class="four-figures own-planet">
        <Figures>
          <Gauge label="Colonists" of={planet} path="clans" />
          <Gauge label="Happiness" of={planet} path="colonist_happiness" />
          <Gauge label="Money" of={planet} path="megacredits" />
          <Gauge label="Supplies" of={planet} path="supplies" />
        </Figures>
        <Minerals planet={planet} />
      </div>
      {natives && (
        <div class="two-figures">
          <Gauge label={`${natives}, ${governmentOf(planet)}`} of={planet} path="native_clans" />
          <Gauge label="Natives' happiness" of={planet} path="native_happiness" />
        </div>
      )}
      <GovernorOffer planet={planet} />
      <Building planet={planet} />
      <Section title="Taxes">
        <Controls stop="tax">
          <TaxField planet={planet} tax="colonist_tax" label="Colonist tax" />
          {natives && <TaxField planet={planet} tax="native_tax" label="Native tax" />}
        </Controls>
      </Section>
      {isGoverned(bridge, planet) && <Governor planet={planet} />}
      <Section title="Orders">
        <Controls stop="code">
          <CodeField
            codes={PLANET_CODES}
            value={orders.friendly_code ?? planet.friendly_code ?? ""}
            error={draft.problem("planets", id, "friendly_code")}
            onChange={(friendly_code) => draft.setPlanet(id, { friendly_code })}
          />
          <GiveField
            value={orders.give_to}
            error={draft.problem("planets", id, "give_to")}
            onChange={(give_to) => draft.setPlanet(id, { give_to })}
          />
        </Controls>
      </Section>
    </>
  );
}

export function OtherPlanet({ planet }: { planet: Planet }): VNode {
  const bridge = useBridge();
  const { turn } = bridge.atlas.view;
  const [natives, { seen, owner_seen, minerals_seen, survey }] = [nativesOf(planet), planet];
  const age = (since?: number | null): string | undefined =>
    since && since < turn ? `As of turn ${since}` : undefined;
  return (
    <>
      {!(seen ?? owner_seen ?? minerals_seen) && <p class="muted">Send a ship to learn what is here.</p>}
      {age(seen) && <p class="notice warn">Your last news of it is from turn {seen}.</p>}
      <Facts
        class="planets-facts"
        facts={{
          Owner: owner_seen !== seen && age(owner_seen),
          Colonists: planet.clans || undefined,
          Starbase: planet.has_starbase && "Yes",
          Industry: planet.industry && words(planet.industry),
          Natives:
            natives &&
            [natives, planet.native_clans && count(planet.native_clans), governmentOf(planet)]
              .filter(Boolean)
              .join(", "),
          ...Object.fromEntries(
            keysOf(STRUCTURES).map((kind) => [STRUCTURES[kind], planet[kind] || undefined]),
          ),
          Supplies: planet.supplies,
          Money: planet.megacredits,
          "Friendly code": planet.friendly_code,
          Star: survey && `Type ${survey.star_type}, heat ${survey.star_heat}`,
          Minerals: minerals_seen !== seen && age(minerals_seen),
        }}
      />
      <div class="four-figures">
        <Minerals planet={planet} />
      </div>
      <div class="row">
        <Controls>
          <Button icon={Navigation} onClick={() => bridge.open(<SendShip to={planet} />)}>
            Send a ship here
          </Button>
        </Controls>
        {planet.owner && (
          <Button
            icon={Dices}
            onClick={() => bridge.open(<Odds about={{ kind: "planet", id: planet.id }} />)}
          >
            Odds of a fight
          </Button>
        )}
      </div>
    </>
  );
}
