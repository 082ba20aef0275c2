/** Draws a moment of a battle. */
import type { Schema } from "../../api/client";
import { seatColor } from "../../ui/seats";
import { TURN } from "../map/Pen";
import { palette } from "../map/style";
import type { Point } from "../model/types";
import { AFTERGLOW, type Film, flownTo, opposite, type Shot, SIDES, type Side } from "./Film";

/** The picture's own units. */
export const SCREEN = { width: 800, height: 300 };

const MARGIN = 142;
/** Units are drawn this far back from their positions, so that they never overlap. */
const SETBACK = 62;
const MIDDLE = SCREEN.height / 2;
const FIRE = "#ff8a3d";
/** Facing right, with a radius of 1. */
const HULLS = {
  carrier: new Path2D("M1-.16V.16L.62.4H-.5L-.66.56H-.95L-.84.2V-.2L-.95-.56H-.66L-.5-.4H.62Z"),
  warship: new Path2D(
    "M1 0L.35.2L-.1.24L-.45.62H-.9L-.66.22L-.9.12V-.12L-.66-.22L-.9-.62H-.45L-.1-.24L.35-.2Z",
  ),
  freighter: new Path2D("M.95 0L.72.2H.5V.36H-.62V.16L-.92.26V-.26L-.62-.16V-.36H.5V-.2H.72Z"),
};
const DECK = new Path2D("M.5 0L.2.09H-.5V-.09H.2Z");
const FIGHTER = new Path2D("M6 0L-4 4L-2 0L-4-4Z");

const facing = (side: Side): number => (side === "left" ? 1 : -1);
const radiusOf = ({ planet, mass }: Schema<"BattleUnit">): number =>
  planet ? 54 : Math.min(54, 26 + Math.sqrt(mass));
/** Spreads the slots evenly, however many are in use. */
const lane = (slot: number): number => (((slot + 1) * 0.618) % 1) * 2 - 1;

export class Screen {
  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly film: Film,
    private readonly tick: number,
  ) {}

  draw(): void {
    const { context } = this;
    context.fillStyle = palette.value.space;
    context.fillRect(0, 0, SCREEN.width, SCREEN.height);
    for (let star = 0; star < 70; star++) {
      const at = { x: (star * star * 37.7) % SCREEN.width, y: (star * 113.3) % SCREEN.height };
      this.#disc(at, 0.6 + (star % 3) * 0.3, palette.value.unknown, 0.6);
    }
    for (const side of SIDES) {
      this.#unit(side);
      this.#fighters(side);
    }
    for (const shot of this.film.shots) this.#shot(shot);
  }

  #x(metres: number): number {
    const { left = 0, right = 1 } = this.film.replay.frames[0] ?? {};
    return MARGIN + ((metres - left) / (right - left)) * (SCREEN.width - 2 * MARGIN);
  }

  #place(side: Side, offset = 0): Point {
    return { x: this.#x(this.film.stands[side].position) - facing(side) * SETBACK, y: MIDDLE + offset };
  }

  #flying(side: Side, slot: number, metres: number): Point {
    const [home, enemy] = [this.#place(side).x, this.#place(opposite(side)).x];
    const x = Math.max(10, Math.min(SCREEN.width - 10, this.#x(metres)));
    const spread = Math.min(1, Math.abs(x - home) / 140, 0.5 + Math.abs(x - enemy) / 200);
    return { x, y: MIDDLE + lane(slot + (side === "left" ? 0 : 40)) * 125 * spread };
  }

  #disc({ x, y }: Point, radius: number, color: string, alpha: number): void {
    const { context } = this;
    context.globalAlpha = alpha;
    context.fillStyle = color;
    context.beginPath();
    context.arc(x, y, radius, 0, TURN);
    context.fill();
    context.globalAlpha = 1;
  }

  #stamp(path: Path2D, { x, y }: Point, size: number, direction: number, color: string): void {
    const { context } = this;
    context.save();
    context.transform(size * direction, 0, 0, size, x, y);
    context.fillStyle = color;
    context.fill(path);
    context.restore();
  }

  #unit(side: Side): void {
    const { replay, stands, length } = this.film;
    const [unit, at] = [replay.recording.units[side], this.#place(side)];
    const radius = radiusOf(unit);
    const ending =
      replay.outcome[side].fate === "destroyed" ? Math.max(0, 1 - (length - this.tick) / AFTERGLOW) : 0;
    const color = seatColor(unit.seat, 1 - 0.75 * ending);
    this.#disc(at, radius + 8, palette.value.scan, (0.5 * stands[side].shield) / 100);
    if (unit.planet) {
      this.#disc(at, radius, color, 1);
      this.#disc({ x: at.x - facing(side) * 11, y: at.y + 8 }, radius - 14, palette.value.space, 0.22);
    } else {
      const hull =
        unit.bays > 0 ? HULLS.carrier : unit.beams + unit.launchers > 0 ? HULLS.warship : HULLS.freighter;
      this.#stamp(hull, at, radius, facing(side), color);
      this.#stamp(DECK, at, radius, facing(side), `${palette.value.space}88`);
    }
    const fires = Math.ceil(Math.min(100, stands[side].damage) / 14);
    for (let fire = 0; fire < fires; fire++) {
      this.#disc(
        { x: at.x + lane(fire) * radius * 0.6, y: at.y + lane(fire * 3 + 1) * radius * 0.25 },
        3,
        FIRE,
        0.8,
      );
    }
    if (ending > 0) this.#disc(at, radius * (0.4 + ending), FIRE, 0.9 - 0.75 * ending);
  }

  #fighters(side: Side): void {
    const [stand, color] = [this.film.stands[side], seatColor(this.film.replay.recording.units[side].seat)];
    for (const [slot, { velocity }] of stand.flights) {
      const at = this.#flying(side, slot, flownTo(stand, slot, this.tick) ?? 0);
      this.#stamp(FIGHTER, at, 1, Math.sign(velocity) || facing(side), color);
    }
  }

  #shot({ event, tick, fighter = 0, target = 0 }: Shot): void {
    const { context } = this;
    const [{ side }, age] = [event, (this.tick - tick) / AFTERGLOW];
    const enemy = opposite(side);
    const ray = (from: Point, to: Point, width: number): void => {
      context.strokeStyle = seatColor(
        this.film.replay.recording.units[side].seat,
        Math.max(0, 1 - 1.6 * age),
      );
      context.lineWidth = width;
      context.beginPath();
      context.moveTo(from.x, from.y);
      context.lineTo(to.x, to.y);
      context.stroke();
    };
    const mount = (slot: number): Point => this.#place(side, lane(slot) * 12);
    const mark = (slot: number, isHit: boolean): Point =>
      this.#place(enemy, isHit ? lane(slot + tick) * 14 : 80 * Math.sign(lane(tick)));
    switch (event.kind) {
      case "beam":
        ray(mount(event.beam), mark(event.beam, event.hit), 2.5);
        break;
      case "beam_at_fighter":
        ray(mount(event.beam), this.#flying(enemy, event.target, target), 1.5);
        break;
      case "strike":
        ray(this.#flying(side, event.fighter, fighter), mark(event.fighter, true), 1);
        break;
      case "dogfight":
        ray(this.#flying(side, event.fighter, fighter), this.#flying(enemy, event.target, target), 1);
        break;
      case "fighter_lost":
        this.#disc(this.#flying(side, event.fighter, fighter), 3 + 9 * age, FIRE, 1 - age);
        break;
      case "torpedo": {
        const [from, to, flown] = [
          mount(event.launcher),
          mark(event.launcher, event.hit),
          Math.min(1, 2 * age),
        ];
        const at = { x: from.x + (to.x - from.x) * flown, y: from.y + (to.y - from.y) * flown };
        this.#disc(at, flown === 1 && event.hit ? 24 * age : 3.5, FIRE, Math.min(1, 2 - 2 * age));
        break;
      }
      default:
    }
  }
}
