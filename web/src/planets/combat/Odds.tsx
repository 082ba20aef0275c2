/** The dialog that sets up a fight and gives its odds. */
import { Plus, X } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { explain, Refusal, sentence } from "../../api/client";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { count, counted } from "../../ui/format";
import { Section } from "../../ui/Section";
import { SeatBadge } from "../../ui/seats";
import { useBridge } from "../Bridge";
import type { Atlas } from "../model/Atlas";
import { type Point, type Thing, thingsOf } from "../model/types";
import { Picker } from "../parts/Picker";
import {
  askOdds,
  type Contender,
  contenderOf,
  type Fortune,
  type Sides,
  sidesAbout,
  type Verdict,
} from "./contenders";
import { SIDES, type Side } from "./Film";
import { Sketch } from "./Sketch";
import { armsOf } from "./units";
import "./combat.css";

const OUTCOMES = [
  { label: "You win", tone: "good" },
  { label: "They win", tone: "bad" },
  { label: "All are lost", tone: "warn" },
  { label: "Both sides remain", tone: "muted" },
];

/** Only what is certain shows as 0% or 100%. */
function percent(share: number): string {
  const rounded = Math.round(share * 1000) / 10;
  return `${count(share > 0 && share < 1 ? Math.max(0.1, Math.min(99.9, rounded)) : rounded)}%`;
}

function identify(atlas: Atlas, unit: Contender): { name: string; owner?: number | null; thing?: Thing } {
  const [kind, sketch] = "ship" in unit ? (["ship", unit.ship] as const) : (["planet", unit.planet] as const);
  if (!sketch.id)
    return { name: "ship" in unit ? atlas.hull(unit.ship.hull ?? 1).name : "Planet", owner: sketch.owner };
  const thing = { kind, id: sketch.id };
  return { name: atlas.nameOf(thing), owner: atlas.locate(thing)?.owner, thing };
}

interface ForceProps {
  side: Side;
  units: Contender[];
  fortunes?: Fortune[];
  around: Point;
  onChange(units: Contender[]): void;
}

function Force({ side, units, fortunes, around, onChange }: ForceProps): VNode {
  const bridge = useBridge();
  const { atlas } = bridge;
  const [isPicking, setPicking] = useState(false);
  const isOwn = side === "left";
  const taken = units.map((unit) => JSON.stringify(identify(atlas, unit).thing));
  const untaken = (things: Thing[]): Thing[] =>
    things.filter((thing) => !taken.includes(JSON.stringify(thing)));
  const ships = isOwn ? atlas.ownShips : atlas.foreignShips;
  const planets = [...atlas.planets.values()].filter((it) => it.owner && atlas.owns(it) === isOwn);
  const lead = units[0] && identify(atlas, units[0]);
  const leadPlace = lead?.thing && atlas.locate(lead.thing);
  const company = untaken(
    thingsOf("ship", leadPlace ? atlas.shipsAt(leadPlace).filter((it) => it.owner === lead.owner) : []),
  );
  const add = (things: Thing[]): void =>
    onChange([...units, ...things.flatMap((it) => contenderOf(bridge, it))]);
  const invent = (): void => {
    const owner = lead?.owner ?? (isOwn ? atlas.view.seat : (bridge.otherSeats[0] ?? 1));
    const hull = atlas
      .race(owner)
      ?.hulls.findLast((id) => atlas.hull(id).max_launchers + atlas.hull(id).bays > 0);
    onChange([...units, { ship: { owner, hull: hull ?? 1 } }]);
  };
  return (
    <Section title={isOwn ? "Your side" : "Their side"}>
      {units.map((unit, index) => {
        const [{ name, owner }, fortune] = [identify(atlas, unit), fortunes?.[index]];
        return (
          <div key={index} class="inset contender">
            <details open={"planet" in unit ? !isOwn : !unit.ship.id}>
              <summary>{owner ? <SeatBadge seat={owner}>{name}</SeatBadge> : name}</summary>
              <Sketch
                sketch={unit}
                unit={fortune?.unit}
                onChange={(changed) => onChange(units.with(index, changed))}
              />
            </details>
            <IconButton
              icon={X}
              label={`Leave out ${name}`}
              onClick={() => onChange(units.toSpliced(index, 1))}
            />
            {fortune && (
              <p>
                Survives {percent(fortune.survives)}
                {fortune.damage !== undefined && `, mean damage ${Math.round(fortune.damage)}%`}
                <small>{armsOf(atlas, fortune.unit)}</small>
              </p>
            )}
          </div>
        );
      })}
      <div class="row">
        <Button icon={Plus} onClick={() => setPicking(true)}>
          Add a unit
        </Button>
        <Button onClick={invent}>Make one up</Button>
        {company.length > 0 && (
          <Button onClick={() => add(company)}>Add {counted(company.length, "ship")} there</Button>
        )}
      </div>
      {isPicking && (
        <Picker
          title="Add a unit"
          things={untaken([...thingsOf("ship", ships), ...thingsOf("planet", planets)])}
          from={around}
          onPick={(thing) => add([thing])}
          onClose={() => setPicking(false)}
        />
      )}
    </Section>
  );
}

function Chances({ verdict }: { verdict: Verdict }): VNode {
  const shown = OUTCOMES.map((it, index) => ({ ...it, share: verdict.chances[index] ?? 0 }));
  return (
    <div class="stack tight">
      <div class="odds-bar" aria-hidden>
        {shown.map(
          ({ label, tone, share }) =>
            share > 0 && <span key={label} class={tone} style={{ flexGrow: share * 100 }} />,
        )}
      </div>
      <div class="odds-shares">
        {shown.map(
          ({ label, tone, share }, index) =>
            (index < 2 || share > 0) && (
              <span key={label}>
                {label} <strong class={tone}>{percent(share)}</strong>
              </span>
            ),
        )}
      </div>
      <small>{verdict.basis}</small>
    </div>
  );
}

/** The server takes only so many questions a minute, so it is asked when the player says so. */
export function Odds({ about }: { about: Thing }): VNode {
  const bridge = useBridge();
  const [sides, setSides] = useState(() => sidesAbout(bridge, about));
  const [answer, setAnswer] = useState<{ to: Sides; verdict?: Verdict; trouble?: string }>();
  const isComplete = sides.left.length > 0 && sides.right.length > 0;
  const current = answer?.to === sides ? answer : undefined;

  async function ask(): Promise<void> {
    setAnswer({ to: sides });
    const answered = await askOdds(bridge, sides).then(
      (verdict) => ({ verdict }),
      (error: unknown) => {
        const faults = error instanceof Refusal ? error.faults : [];
        return { trouble: faults.map(({ detail }) => sentence(detail)).join(" ") || explain(error) };
      },
    );
    setAnswer((last) => (last?.to === sides ? { to: sides, ...answered } : last));
  }
  useEffect(() => {
    if (isComplete) void ask();
  }, []);

  const isWaiting = current && !current.verdict && !current.trouble;
  return (
    <Dialog title="Odds of a fight" wide onClose={bridge.focus.closeDialog}>
      <small>What you do not know of a ship is taken at its strongest. Open a unit to change it.</small>
      <div class="odds-sides">
        {SIDES.map((side) => (
          <Force
            key={side}
            side={side}
            units={sides[side]}
            fortunes={current?.verdict?.[side]}
            around={bridge.atlas.locate(about) ?? bridge.place}
            onChange={(units) => setSides({ ...sides, [side]: units })}
          />
        ))}
      </div>
      <div class="odds-answer" role="status">
        {current?.trouble && <p class="notice bad">{current.trouble}</p>}
        {current?.verdict ? (
          <Chances verdict={current.verdict} />
        ) : (
          <Button look="primary" disabled={!isComplete || isWaiting} onClick={ask}>
            {isWaiting ? "Working them out…" : isComplete ? "Work out the odds" : "Each side needs a unit"}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
