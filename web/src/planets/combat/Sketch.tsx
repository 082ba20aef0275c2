/** What is assumed of a unit in a question about odds. */
import type { VNode } from "preact";
import type { Schema } from "../../api/client";
import { CheckField, type Choice, NumberField, SelectField } from "../../ui/fields";
import { useBridge } from "../Bridge";
import { hasBase } from "../model/Atlas";
import { partsOn, type Shelf } from "../model/prices";
import { missionChoices } from "../ship/missions";
import type { Contender } from "./contenders";

interface Props<Sketch> {
  sketch: Sketch;
  /** As the server last took it to be. */
  unit?: Schema<"BattleUnit">;
  onChange(sketch: Sketch): void;
}

function ShipSketch({ sketch, unit, onChange }: Props<Schema<"ShipSketch">>): VNode {
  const bridge = useBridge();
  const { atlas } = bridge;
  const known = atlas.ships.get(sketch.id ?? 0);
  const hull = atlas.hull(sketch.hull ?? known?.hull ?? 1);
  const set = (fields: Schema<"ShipSketch">): void => onChange({ ...sketch, ...fields });
  const parts = (shelf: Shelf): Choice<number>[] =>
    partsOn(atlas.setup, shelf).map(({ id, name }) => ({ value: id, label: name }));
  const assumed = (shelf: Shelf): Choice<number | undefined>[] => [
    { value: undefined, label: known?.engine ? "As fitted" : "The best" },
    ...parts(shelf),
  ];
  const amount = (
    label: string,
    field: "beams" | "launchers" | "torpedoes" | "fighters" | "damage",
    most: number,
    usual = most,
  ): VNode => (
    <NumberField
      label={label}
      max={most}
      value={sketch[field] ?? known?.[field] ?? unit?.[field] ?? usual}
      onChange={(it) => set({ [field]: it })}
    />
  );
  return (
    <>
      {!known && (
        <>
          <SelectField
            label="Owner"
            choices={[atlas.view.seat, ...bridge.otherSeats].map((value) => ({
              value,
              label: bridge.seatName(value),
            }))}
            value={sketch.owner}
            onChange={(owner) => set({ owner })}
          />
          <SelectField
            label="Hull"
            choices={parts("hulls").toSorted((a, b) => a.label.localeCompare(b.label))}
            value={hull.id}
            onChange={(id) => onChange({ owner: sketch.owner, hull: id })}
          />
        </>
      )}
      {hull.max_beams > 0 && (
        <>
          <SelectField
            label="Beam type"
            choices={assumed("beams")}
            value={sketch.beam_type ?? undefined}
            onChange={(beam_type) => set({ beam_type })}
          />
          {amount("Beams", "beams", hull.max_beams)}
        </>
      )}
      {hull.max_launchers > 0 && (
        <>
          <SelectField
            label="Torpedo type"
            choices={assumed("launchers")}
            value={sketch.torpedo_type ?? undefined}
            onChange={(torpedo_type) => set({ torpedo_type })}
          />
          {amount("Launchers", "launchers", hull.max_launchers)}
          {amount("Torpedoes", "torpedoes", hull.cargo)}
        </>
      )}
      {hull.bays > 0 && amount("Fighters", "fighters", hull.cargo)}
      {amount("Damage", "damage", 99, 0)}
      <SelectField
        label="Mission"
        hint=""
        choices={missionChoices((it) => ["kill", "none", sketch.mission].includes(it))}
        value={sketch.mission ?? "kill"}
        onChange={(mission) => set({ mission })}
      />
    </>
  );
}

/** The form's starting values for a starbase of which nothing is known. */
const STRONG_BASE = { defense: 200, fighters: 60, beam_tech: 10 };

function PlanetSketch({ sketch, onChange }: Props<Schema<"PlanetSketch">>): VNode {
  const known = useBridge().atlas.planets.get(sketch.id ?? 0);
  const isBased = sketch.has_starbase ?? (known !== undefined && hasBase(known));
  const base = {
    ...STRONG_BASE,
    beam_tech: known?.starbase?.tech.beam ?? STRONG_BASE.beam_tech,
    ...sketch.starbase,
  };
  const field = (label: string, name: keyof typeof STRONG_BASE, min = 0): VNode => (
    <NumberField
      label={label}
      min={min}
      value={base[name] ?? 0}
      onChange={(it) => onChange({ ...sketch, starbase: { ...base, [name]: it } })}
    />
  );
  return (
    <>
      <NumberField
        label="Defense posts"
        value={sketch.defense ?? 0}
        onChange={(defense) => onChange({ ...sketch, defense })}
      />
      <CheckField
        label="Has a starbase"
        value={isBased}
        onChange={(has_starbase) => onChange({ ...sketch, has_starbase, starbase: undefined })}
      />
      {isBased && [
        field("Base defense", "defense"),
        field("Base fighters", "fighters"),
        field("Beam tech", "beam_tech", 1),
      ]}
    </>
  );
}

export function Sketch({ sketch, unit, onChange }: Props<Contender>): VNode {
  return (
    <div class="sketch">
      {"ship" in sketch ? (
        <ShipSketch sketch={sketch.ship} unit={unit} onChange={(ship) => onChange({ ship })} />
      ) : (
        <PlanetSketch sketch={sketch.planet} onChange={(planet) => onChange({ planet })} />
      )}
    </div>
  );
}
