/** The panels of an own ship and of a foreign one. */
import { Crosshair, Dices } from "lucide-preact";
import type { VNode } from "preact";
import { Figures } from "../../play/Figure";
import { Button } from "../../ui/Button";
import { SelectField, TextField } from "../../ui/fields";
import { count } from "../../ui/format";
import { Facts } from "../../ui/Page";
import { Section } from "../../ui/Section";
import { useBridge } from "../Bridge";
import { Odds } from "../combat/Odds";
import { ordered } from "../model/Draft";
import type { Ship, Sighting } from "../model/types";
import { shipCodes } from "../parts/codes";
import { SendShip } from "../parts/Find";
import { CodeField, GiveField } from "../parts/fields";
import { Controls, Gauge } from "../parts/layout";
import { Course } from "./Course";
import { Hold } from "./Hold";
import { fittingsOf, functionsOf, mountsOf, sizeOf } from "./hulls";
import { MissionFields } from "./MissionFields";
import { RouteSection } from "./Route";
import "./ship.css";

function Chunnel({ ship }: { ship: Ship }): VNode {
  const { atlas, draft } = useBridge();
  const mates = atlas.view.ships.filter(
    (it) => it.id !== ship.id && atlas.hull(it.hull).functions?.includes("chunneling"),
  );
  return (
    <SelectField
      label="Open a chunnel to"
      choices={[
        { value: undefined, label: "No ship" },
        ...mates.map((mate) => ({
          value: mate.id,
          label: `${atlas.shipName(mate)} at ${atlas.placeName(mate)}`,
        })),
      ]}
      value={draft.ship(ship.id).chunnel_to ?? undefined}
      error={draft.problem("ships", ship.id, "chunnel_to")}
      onChange={(chunnel_to) => draft.setShip(ship.id, { chunnel_to })}
    />
  );
}

function OddsButton({ ship }: { ship: Sighting }): VNode {
  const bridge = useBridge();
  return (
    <Button icon={Dices} onClick={() => bridge.open(<Odds about={{ kind: "ship", id: ship.id }} />)}>
      Odds of a fight
    </Button>
  );
}

export function OwnShip({ ship }: { ship: Ship }): VNode {
  const bridge = useBridge();
  const { atlas, draft } = bridge;
  const [{ id }, orders, hull] = [ship, draft.ship(ship.id), atlas.hull(ship.hull)];
  return (
    <>
      <Course ship={ship} />
      <Hold ship={ship} />
      <Section title="Orders">
        <MissionFields ship={ship} />
        <Controls stop="code">
          <CodeField
            codes={shipCodes(bridge)}
            value={orders.friendly_code ?? ship.friendly_code ?? ""}
            error={draft.problem("ships", id, "friendly_code")}
            onChange={(friendly_code) => draft.setShip(id, { friendly_code })}
          />
          <div class="columns">
            <SelectField
              label="Primary enemy"
              choices={bridge.seatChoices("Nobody")}
              value={ordered(orders.primary_enemy, ship.primary_enemy ?? null)}
              onChange={(primary_enemy) => draft.setShip(id, { primary_enemy })}
            />
            <GiveField
              value={orders.give_to}
              error={draft.problem("ships", id, "give_to")}
              onChange={(give_to) => draft.setShip(id, { give_to })}
            />
          </div>
          {hull.functions?.includes("chunneling") && <Chunnel ship={ship} />}
          <TextField
            label="Name"
            value={orders.name ?? ship.name ?? ""}
            error={draft.problem("ships", id, "name")}
            onChange={(name) => draft.setShip(id, { name: name === ship.name ? undefined : name })}
          />
        </Controls>
      </Section>
      <RouteSection ship={ship} />
      <Section title="Ship">
        <Figures>
          <Gauge label="Damage" unit="%" of={ship} path="damage" />
          <Gauge label="Crew" unit={`/${hull.crew}`} of={ship} path="crew" />
          <Gauge label="Mass" unit="kt" of={ship} path="mass" />
        </Figures>
        <Facts
          class="planets-facts"
          facts={{ ...fittingsOf(atlas.setup, hull, ship), Functions: functionsOf(hull) }}
        />
        <div class="row">
          <OddsButton ship={ship} />
        </div>
      </Section>
    </>
  );
}

export function ForeignShip({ ship }: { ship: Sighting }): VNode {
  const bridge = useBridge();
  const hull = bridge.atlas.hull(ship.hull);
  return (
    <>
      {ship.seen && <p class="notice warn">It was here in turn {ship.seen}, and is out of sight now.</p>}
      <Facts
        class="planets-facts"
        facts={{
          Mass: `${count(ship.mass)} kt`,
          Course:
            ship.heading == null ? `At rest, warp ${ship.warp}` : `${ship.heading}° at warp ${ship.warp}`,
          Hull: sizeOf(hull),
          Mounts: mountsOf(hull),
          Functions: functionsOf(hull),
        }}
      />
      <div class="row">
        <Controls>
          <Button
            icon={Crosshair}
            onClick={() => bridge.open(<SendShip to={ship} quarry={ship.seen ? undefined : ship.id} />)}
          >
            {ship.seen ? "Send a ship here" : "Intercept it"}
          </Button>
        </Controls>
        <OddsButton ship={ship} />
      </div>
    </>
  );
}
