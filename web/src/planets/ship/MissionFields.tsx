/** A ship's mission, with the arguments that it takes. */
import type { VNode } from "preact";
import { NumberField, SelectField } from "../../ui/fields";
import { useBridge } from "../Bridge";
import type { Atlas } from "../model/Atlas";
import type { Assignment } from "../model/Helm";
import type { Mission, Ship } from "../model/types";
import { GoodsFields } from "../parts/fields";
import { Controls } from "../parts/layout";
import { missionChoices, takes } from "./missions";

/** A list of all ships would be too long to read. The others can be intercepted from their own panel. */
const MOST_TARGETS = 60;

function targetsOf(atlas: Atlas, ship: Ship, mission: Mission): Ship[] {
  const inReach =
    mission === "intercept" ? atlas.space.byDistance(ship, atlas.view.ships) : atlas.shipsAt(ship);
  const others = inReach.filter(({ id }) => id !== ship.id);
  const [foreign, own] = [false, true].map((isOwn) => others.filter((it) => atlas.owns(it) === isOwn));
  return [foreign, own].flatMap((ships) => ships?.slice(0, MOST_TARGETS) ?? []);
}

export function MissionFields({ ship }: { ship: Ship }): VNode {
  const bridge = useBridge();
  const { atlas, helm, draft, outlook } = bridge;
  const assignment = helm.assignment(ship);
  const { mission, target, amount, minefield, for_seat, goods } = assignment;
  const change = (fields: Partial<Assignment>): void => helm.assign(ship, { ...assignment, ...fields });

  const open = outlook.shipPlan(ship.id)?.missions ?? [];
  const choices = missionChoices((it) => it === mission || open.includes(it)).map((choice) => {
    const inReach = choice.value === "intercept" ? atlas.view.ships : atlas.shipsAt(ship);
    const isAlone = takes(choice.value, "target") && inReach.length < 2;
    return isAlone ? { ...choice, label: `${choice.label} (needs another ship)`, disabled: true } : choice;
  });
  const choose = (chosen: Mission): void => {
    const first = takes(chosen, "target") ? targetsOf(atlas, ship, chosen)[0]?.id : undefined;
    if (chosen === "intercept" && first) helm.intercept(ship, first);
    else
      helm.assign(ship, { mission: chosen, target: first, goods: takes(chosen, "goods") ? {} : undefined });
  };
  const targets = (): Ship[] => {
    const [near, chosen] = [targetsOf(atlas, ship, mission), atlas.ships.get(target ?? 0)];
    return chosen && !near.includes(chosen) ? [...near, chosen] : near;
  };
  const error = draft.problem(
    "ships",
    ship.id,
    "mission",
    "target",
    "amount",
    "minefield",
    "for_seat",
    "goods",
  );

  return (
    <Controls stop="mission">
      <SelectField label="Mission" choices={choices} value={mission} error={error} onChange={choose} />
      {takes(mission, "target") && (
        <SelectField
          label="Target"
          choices={targets().map((it) => ({
            value: it.id,
            label: `${atlas.shipName(it)}, ${bridge.seatName(it.owner)}`,
          }))}
          value={target}
          onChange={(id) => change({ target: id })}
        />
      )}
      {takes(mission, "amount") && (
        <NumberField
          label="Amount"
          hint="0 means as much as possible."
          value={amount ?? 0}
          onChange={(it) => change({ amount: it })}
        />
      )}
      {takes(mission, "minefield") && (
        <SelectField
          label="Minefield"
          choices={[
            { value: null, label: "Any" },
            ...atlas.space.byDistance(ship, atlas.view.minefields).map(({ id, owner }) => ({
              value: id,
              label: `#${id}, ${bridge.seatName(owner)}`,
            })),
          ]}
          value={minefield ?? null}
          onChange={(id) => change({ minefield: id })}
        />
      )}
      {takes(mission, "for_seat") && (
        <SelectField
          label="The mines belong to"
          choices={bridge.seatChoices("You")}
          value={for_seat ?? null}
          onChange={(seat) => change({ for_seat: seat })}
        />
      )}
      {takes(mission, "goods") && (
        <GoodsFields label="Beam up" value={goods ?? {}} onChange={(it) => change({ goods: it })} />
      )}
    </Controls>
  );
}
