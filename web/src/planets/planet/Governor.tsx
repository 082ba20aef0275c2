/** Appointing a planet's governor, and setting its goals. */
import type { VNode } from "preact";
import type { Schema } from "../../api/client";
import { Button } from "../../ui/Button";
import { CheckField, NumberField, SelectField } from "../../ui/fields";
import { keysOf } from "../../ui/names";
import { remembered } from "../../ui/remembered";
import { Section } from "../../ui/Section";
import { toast } from "../../ui/toasts";
import { type Bridge, useBridge } from "../Bridge";
import { STRUCTURES } from "../model/prices";
import type { Planet } from "../model/types";
import { Controls, Key, Problem } from "../parts/layout";

type Goals = Schema<"PlanetsPlanetGoals">;
type TaxGoal = Schema<"PlanetsTaxGoal">;
export type Tax = "colonist_tax" | "native_tax";

const FIRST_TARGETS = { factories: 300, mines: 200, defense: 20 };
const FIRST_HAPPINESS = 70;
/** What one key, or a bulk edit, gives a planet. */
const usualGoals = remembered<Goals>("planets-usual-goals", {
  build: FIRST_TARGETS,
  colonist_tax: "growth",
  native_tax: { happiness: FIRST_HAPPINESS },
});

const TAX_GOALS = [
  { value: "none", label: "By hand" },
  { value: "safe", label: "Safe", about: "The most that costs no happiness." },
  { value: "growth", label: "For growth", about: "Nothing in most turns, and much in a few." },
  { value: "happiness", label: "By happiness", about: "The most that leaves them this happy:" },
] as const;

export function goalsOf({ draft }: Bridge, planet: Planet): Goals {
  return draft.planet(planet.id).goals ?? planet.goals ?? {};
}

export function isGoverned(bridge: Bridge, planet: Planet): boolean {
  const { build, colonist_tax, native_tax } = goalsOf(bridge, planet);
  return Boolean(build ?? colonist_tax ?? native_tax);
}

export function setGoals(bridge: Bridge, planet: Planet, changes: Goals): void {
  // A rate among this turn's orders would win over the new goal.
  const rates = (["colonist_tax", "native_tax"] as const)
    .filter((tax) => changes[tax])
    .map((tax) => [tax, undefined]);
  bridge.draft.setPlanet(planet.id, {
    ...Object.fromEntries(rates),
    goals: { ...goalsOf(bridge, planet), ...changes },
  });
}

const NO_GOALS: Goals = { build: undefined, colonist_tax: undefined, native_tax: undefined };

export const appoint = (bridge: Bridge, planet: Planet): void =>
  setGoals(bridge, planet, { ...NO_GOALS, ...usualGoals.value });
export const dismiss = (bridge: Bridge, planet: Planet): void => setGoals(bridge, planet, NO_GOALS);

function TaxGoalField({
  label,
  goal,
  onChange,
}: {
  label: string;
  goal?: TaxGoal | null;
  onChange(goal?: TaxGoal): void;
}): VNode {
  const happiness = typeof goal === "object" ? goal?.happiness : undefined;
  return (
    <div class="stack tight">
      <SelectField<(typeof TAX_GOALS)[number]["value"]>
        label={label}
        choices={TAX_GOALS}
        value={typeof goal === "string" ? goal : goal ? "happiness" : "none"}
        onChange={(it) =>
          onChange(it === "none" ? undefined : it === "happiness" ? { happiness: FIRST_HAPPINESS } : it)
        }
      />
      {happiness !== undefined && (
        <NumberField
          label={`${label}: least happiness`}
          hideLabel
          slider
          max={100}
          value={happiness}
          onChange={(it) => onChange({ happiness: it })}
        />
      )}
    </div>
  );
}

export function GovernorOffer({ planet }: { planet: Planet }): VNode {
  const bridge = useBridge();
  return isGoverned(bridge, planet) ? (
    <Controls class="governor-offer inset">
      <small>A governor works here, with the goals below.</small>
      <Button onClick={() => dismiss(bridge, planet)}>Dismiss</Button>
    </Controls>
  ) : (
    <Controls class="governor-offer inset">
      <small>It builds and taxes for you each turn.</small>
      <Button onClick={() => appoint(bridge, planet)}>
        Appoint a governor <Key>a</Key>
      </Button>
    </Controls>
  );
}

export function Governor({ planet }: { planet: Planet }): VNode {
  const bridge = useBridge();
  const { build, colonist_tax, native_tax } = goalsOf(bridge, planet);
  const set = (changes: Goals): void => setGoals(bridge, planet, changes);
  const keep = (): void => {
    usualGoals.value = { build, colonist_tax, native_tax };
    toast("Governors that you appoint will have these goals.", "good");
  };
  return (
    <Section title="Governor" aside={<small>Your own orders come first</small>}>
      <Controls>
        <CheckField
          label="Builds up to"
          value={Boolean(build)}
          onChange={(isOn) => set({ build: isOn ? FIRST_TARGETS : undefined })}
        />
        {build && (
          <div class="three-columns">
            {keysOf(STRUCTURES).map((kind) => (
              <NumberField
                key={kind}
                label={STRUCTURES[kind]}
                value={build[kind] ?? 0}
                onChange={(it) => set({ build: { ...build, [kind]: it } })}
              />
            ))}
          </div>
        )}
        <div class="columns">
          <TaxGoalField
            label="Taxes colonists"
            goal={colonist_tax}
            onChange={(it) => set({ colonist_tax: it })}
          />
          <TaxGoalField label="Taxes natives" goal={native_tax} onChange={(it) => set({ native_tax: it })} />
        </div>
        <div class="row">
          <Button onClick={keep}>Make these the usual goals</Button>
        </div>
      </Controls>
      <Problem text={bridge.draft.problem("planets", planet.id, "goals")} />
    </Section>
  );
}
