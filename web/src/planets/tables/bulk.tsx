/** Orders for all the ticked rows at once. Each is undone as one. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { Choice } from "../../ui/fields";
import { counted } from "../../ui/format";
import { choicesOf } from "../../ui/names";
import { toast } from "../../ui/toasts";
import { useBridge } from "../Bridge";
import { nativesOf } from "../model/natives";
import { STRUCTURES } from "../model/prices";
import type { Mission, Planet, Ship } from "../model/types";
import { type Codes, PLANET_CODES, shipCodes } from "../parts/codes";
import { GoTo } from "../parts/Find";
import { CodeField } from "../parts/fields";
import { BASE_MISSION_CHOICES } from "../planet/bases";
import { appoint, dismiss } from "../planet/Governor";
import { WARPS } from "../ship/Course";
import { repeatLoad } from "../ship/Hold";
import { missionChoices, takes } from "../ship/missions";

const TAX_RATES = Array.from({ length: 101 }, (_, value) => ({ value, label: `${value}%` }));

/** A list that acts when something is chosen, and keeps no value. */
function Menu<Value>({
  label,
  choices,
  onPick,
}: {
  label: string;
  choices: readonly Choice<Value>[];
  onPick(value: Value): void;
}): VNode {
  const pick = (list: HTMLSelectElement): void => {
    const choice = choices[list.selectedIndex - 1];
    list.selectedIndex = 0;
    if (choice) onPick(choice.value);
  };
  return (
    <select class="bulk-menu" aria-label={label} onChange={(event) => pick(event.currentTarget)}>
      <option>{label}</option>
      {choices.map((choice) => (
        <option key={choice.label}>{choice.label}</option>
      ))}
    </select>
  );
}

function CodeButton({ codes, onPick }: { codes: Codes; onPick(code: string): void }): VNode {
  const [code, setCode] = useState<string>();
  const finish = (): void => {
    if (code) onPick(code);
    setCode(undefined);
  };
  return (
    <>
      <Button onClick={() => setCode("")}>Code</Button>
      {code !== undefined && (
        <Dialog title="One code for all" onClose={() => setCode(undefined)}>
          <CodeField codes={codes} value={code} onChange={setCode} />
          <Button look="primary" disabled={!code} onClick={finish}>
            Set the code
          </Button>
        </Dialog>
      )}
    </>
  );
}

function useEach<Row>(rows: readonly Row[]): (order: (row: Row) => void) => void {
  const { draft } = useBridge();
  return (order) => draft.together(() => rows.forEach(order));
}

export function ShipOrders({ rows }: { rows: readonly Ship[] }): VNode {
  const bridge = useBridge();
  const { atlas, draft, dock, helm, outlook, focus } = bridge;
  const each = useEach(rows);
  const can = (ship: Ship, mission: Mission): boolean =>
    outlook.shipPlan(ship.id)?.missions.includes(mission) ?? false;
  const missions = missionChoices(
    (it) => !takes(it, "target") && !takes(it, "goods") && rows.some((ship) => can(ship, it)),
  );
  const isAtRival = (ship: Ship): boolean => (atlas.planetAt(ship)?.owner ?? ship.owner) !== ship.owner;
  const assign = (mission: Mission): void => {
    each((ship) => can(ship, mission) && helm.assign(ship, { mission }));
    const unable = rows.filter((ship) => !can(ship, mission)).length;
    if (unable > 0) toast(`${counted(unable, "ship")} cannot take that mission.`);
  };
  return (
    <>
      <Button onClick={() => bridge.open(<GoTo ships={rows} />)}>Go to</Button>
      <Button onClick={() => each((ship) => helm.plot(ship, []))}>Stop</Button>
      <Menu label="Warp" choices={WARPS} onPick={(warp) => each(({ id }) => draft.setShip(id, { warp }))} />
      <Menu label="Mission" choices={missions} onPick={assign} />
      <Menu
        label="Enemy"
        choices={bridge.seatChoices("Nobody")}
        onPick={(primary_enemy) => each(({ id }) => draft.setShip(id, { primary_enemy }))}
      />
      <CodeButton
        codes={shipCodes(bridge)}
        onPick={(friendly_code) => each(({ id }) => draft.setShip(id, { friendly_code }))}
      />
      <Button onClick={() => each((ship) => dock.refuel(ship))}>Refuel</Button>
      <Button onClick={() => each((ship) => isAtRival(ship) || dock.unload(ship))}>Unload all</Button>
      <Button disabled={!focus.lastLoad.value} onClick={() => each((ship) => repeatLoad(bridge, ship))}>
        Same load
      </Button>
    </>
  );
}

export function PlanetOrders({ rows }: { rows: readonly Planet[] }): VNode {
  const bridge = useBridge();
  const { draft, purse } = bridge;
  const each = useEach(rows);
  const structures = choicesOf(STRUCTURES);
  return (
    <>
      <Button onClick={() => each((planet) => appoint(bridge, planet))}>Appoint governors</Button>
      <Button onClick={() => each((planet) => dismiss(bridge, planet))}>Dismiss them</Button>
      <Menu
        label="Build the most"
        choices={structures}
        onPick={(kind) => each((planet) => purse.build(planet, kind))}
      />
      <Menu
        label="Colonist tax"
        choices={TAX_RATES}
        onPick={(colonist_tax) => each(({ id }) => draft.setPlanet(id, { colonist_tax }))}
      />
      <Menu
        label="Native tax"
        choices={TAX_RATES}
        onPick={(native_tax) => each((it) => nativesOf(it) && draft.setPlanet(it.id, { native_tax }))}
      />
      <CodeButton
        codes={PLANET_CODES}
        onPick={(friendly_code) => each(({ id }) => draft.setPlanet(id, { friendly_code }))}
      />
    </>
  );
}

export function BaseOrders({ rows }: { rows: readonly Planet[] }): VNode {
  const { draft } = useBridge();
  const each = useEach(rows);
  return (
    <Menu
      label="Mission"
      choices={BASE_MISSION_CHOICES}
      onPick={(mission) => each(({ id }) => draft.setBase(id, { mission }))}
    />
  );
}
