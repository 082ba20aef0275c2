/** The dialog that plays last turn's battles. */
import { Pause, Play, RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { api, ok, type Schema } from "../../api/client";
import { useRequest } from "../../api/useRequest";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Segments } from "../../ui/fields";
import { Loaded } from "../../ui/Loaded";
import { remembered } from "../../ui/remembered";
import { SeatBadge } from "../../ui/seats";
import { prefersStillness } from "../../ui/theme";
import { useBridge } from "../Bridge";
import { Film, SIDES, type Side } from "./Film";
import { SCREEN, Screen } from "./Screen";
import { armsOf, fateOf, partyName } from "./units";

type Battle = Schema<"PlanetsBattle">;

const TICKS_A_SECOND = 36;
/** How much faster the time passes in which nothing happens. */
const HASTE = 4;
const SPEEDS = [0.5, 1, 3].map((value) => ({ value, label: `${value}×` }));
const speed = remembered("planets-replay-speed", 1);
/** The canvas has this many pixels for each of the picture's units. */
const SHARPNESS = 2;

function Meter({
  label,
  value,
  most,
  unit = "",
}: {
  label: string;
  value: number;
  most: number;
  unit?: string;
}): VNode | null {
  if (most === 0) return null;
  return (
    <label class={`battle-meter ${label.toLowerCase()}`}>
      {label}
      <progress value={value} max={most} />
      <span class="number">{value + unit}</span>
    </label>
  );
}

function Status({
  battle,
  film,
  side,
  isOver,
}: {
  battle: Battle;
  film: Film;
  side: Side;
  isOver: boolean;
}): VNode {
  const { atlas } = useBridge();
  const [unit, remains] = [film.replay.recording.units[side], film.replay.outcome[side]];
  const now = isOver ? remains : film.stands[side];
  return (
    <section class="battle-status" aria-label={partyName(atlas, battle.parties[side])}>
      <h4>
        <SeatBadge seat={unit.seat}>{partyName(atlas, battle.parties[side])}</SeatBadge>
      </h4>
      <small>{armsOf(atlas, unit)}</small>
      <div>
        <Meter label="Shield" value={now.shield} most={100} unit="%" />
        <Meter label="Damage" value={now.damage} most={100} unit="%" />
        <Meter label="Crew" value={now.crew} most={unit.planet ? 0 : unit.crew} />
        <Meter label="Torpedoes" value={now.torpedoes} most={unit.torpedoes} />
        <Meter label="Fighters" value={now.fighters} most={unit.fighters} />
      </div>
      <strong class={remains.fate === "survived" ? "good" : "bad"}>
        {isOver && fateOf(remains, unit.planet)}
      </strong>
    </section>
  );
}

function Projector({ battle, replay }: { battle: Battle; replay: Schema<"Replay"> }): VNode {
  const film = useMemo(() => new Film(replay), [replay]);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [tick, setTick] = useState(0);
  const [isPaused, setPaused] = useState(prefersStillness.value);
  const isOver = tick >= film.length;
  film.windTo(tick);

  useEffect(() => {
    if (isPaused || isOver) return;
    let last = performance.now();
    let frame = requestAnimationFrame(function advance(): void {
      const ticks =
        (Math.min(100, performance.now() - last) / 1000) *
        TICKS_A_SECOND *
        speed.value *
        (film.isQuiet ? HASTE : 1);
      last = performance.now();
      setTick((before) => Math.min(film.length, before + ticks));
      frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [isPaused, isOver, film]);

  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    context?.setTransform(SHARPNESS, 0, 0, SHARPNESS, 0, 0);
    if (context) new Screen(context, film, tick).draw();
  });

  const toggle = (): void => {
    if (isOver) setTick(0);
    setPaused(!isOver && !isPaused);
  };
  const [icon, label] = isOver ? [RotateCcw, "Play again"] : isPaused ? [Play, "Play"] : [Pause, "Pause"];
  return (
    <>
      <canvas
        ref={canvas}
        class="battle-screen"
        role="img"
        aria-label="The battle"
        width={SCREEN.width * SHARPNESS}
        height={SCREEN.height * SHARPNESS}
      />
      <div class="row">
        <IconButton icon={icon} label={label} onClick={toggle} />
        <input
          class="grow"
          type="range"
          aria-label="Time"
          max={film.length}
          value={Math.floor(tick)}
          onInput={(event) => setTick(event.currentTarget.valueAsNumber)}
        />
        <Segments
          label="Speed"
          choices={SPEEDS}
          value={speed.value}
          onChange={(chosen) => {
            speed.value = chosen;
          }}
        />
      </div>
      <div class="battle-sides">
        {SIDES.map((side) => (
          <Status key={side} battle={battle} film={film} side={side} isOver={isOver} />
        ))}
      </div>
      {!replay.complete && (
        <small>The battle was too long to be shown to its end. The outcome is exact.</small>
      )}
    </>
  );
}

function Recording({ battle, index }: { battle: Battle; index: number }): VNode {
  const path = { ...useBridge().turn.seat.path, index };
  const request = useRequest(
    () => ok(api.GET("/v1/games/{id}/turns/{turn}/seats/{seat}/battles/{index}", { params: { path } })),
    [],
  );
  return (
    <Loaded request={request}>
      {(replay) => <Projector battle={battle} replay={replay as Schema<"Replay">} />}
    </Loaded>
  );
}

export function Replay({ first }: { first: number }): VNode | null {
  const { atlas, focus } = useBridge();
  const [index, setIndex] = useState(first);
  const { battles } = atlas.view;
  const battle = battles[index];
  if (!battle) return null;
  return (
    <Dialog title={`Battle at ${atlas.placeName(battle.at)}`} wide onClose={focus.closeDialog}>
      <Recording key={index} battle={battle} index={index} />
      {battles.length > 1 && (
        <div class="row apart">
          <Button disabled={index === 0} onClick={() => setIndex(index - 1)}>
            Previous battle
          </Button>
          <small>
            {index + 1} of {battles.length}
          </small>
          <Button disabled={index === battles.length - 1} onClick={() => setIndex(index + 1)}>
            Next battle
          </Button>
        </div>
      )}
    </Dialog>
  );
}
