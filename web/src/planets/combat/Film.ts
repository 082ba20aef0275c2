/** A replay that can be wound to any tick. */
import type { Schema } from "../../api/client";

export type Side = Schema<"BattleSide">;
export const SIDES = ["left", "right"] as const;
export const opposite = (side: Side): Side => (side === "left" ? "right" : "left");

/** One side of a battle at one moment. Positions are in metres. */
export interface Stand {
  position: number;
  shield: number;
  damage: number;
  crew: number;
  torpedoes: number;
  /** Aboard and out. */
  fighters: number;
  /** The fighters that are out, by slot: where each was before the tick `since`. */
  flights: Map<number, { position: number; velocity: number; since: number }>;
}

export interface Shot {
  tick: number;
  event: Schema<"BattleSideEvent">;
  /** Where the fighter was that fired or was lost, and the one that was fired at. */
  fighter?: number;
  target?: number;
}

/** For so many ticks a shot stays in sight. */
export const AFTERGLOW = 9;

export function flownTo({ flights }: Stand, slot: number, tick: number): number | undefined {
  const flight = flights.get(slot);
  return flight && flight.position + flight.velocity * (tick - flight.since + 1);
}

export class Film {
  stands: Record<Side, Stand>;
  shots: Shot[] = [];
  #played = 0;

  constructor(readonly replay: Schema<"Replay">) {
    this.stands = this.#start();
  }

  get length(): number {
    return (this.replay.frames.at(-1)?.tick ?? 0) + AFTERGLOW;
  }

  get isQuiet(): boolean {
    return this.shots.length === 0 && SIDES.every((side) => this.stands[side].flights.size === 0);
  }

  windTo(tick: number): void {
    const { frames } = this.replay;
    if (tick < (frames[this.#played - 1]?.tick ?? 0))
      [this.stands, this.shots, this.#played] = [this.#start(), [], 0];
    for (let frame = frames[this.#played]; frame && frame.tick <= tick; frame = frames[++this.#played]) {
      for (const side of SIDES) this.stands[side].position = frame[side];
      for (const event of frame.events ?? []) this.#play(event, frame.tick);
    }
    this.shots = this.shots.filter((shot) => tick - shot.tick < AFTERGLOW);
  }

  #start(): Record<Side, Stand> {
    const stand = (side: Side): Stand => ({
      ...this.replay.recording.units[side],
      position: 0,
      flights: new Map(),
    });
    return { left: stand("left"), right: stand("right") };
  }

  #play(event: Shot["event"], tick: number): void {
    const [own, enemy] = [this.stands[event.side], this.stands[opposite(event.side)]];
    this.shots.push({
      tick,
      event,
      fighter: "fighter" in event ? flownTo(own, event.fighter, tick) : undefined,
      target: "target" in event ? flownTo(enemy, event.target, tick) : undefined,
    });
    if (event.kind === "condition")
      Object.assign(own, { shield: event.shield, damage: event.damage, crew: event.crew });
    if (event.kind === "torpedo") own.torpedoes--;
    if (event.kind === "fighter_lost") own.fighters--;
    if (event.kind === "fighter_lost" || event.kind === "land") own.flights.delete(event.fighter);
    if (event.kind === "launch" || event.kind === "turn_back")
      own.flights.set(event.fighter, { ...event, since: tick });
  }
}
