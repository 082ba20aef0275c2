/** Own ships' courses, with a dot where each turn ends. */
import type { Schema } from "../../api/client";
import { seatColor } from "../../ui/seats";
import type { Space } from "../model/Space";
import type { Point, Ship } from "../model/types";
import type { Labels } from "./Labels";
import type { Pen } from "./Pen";
import { palette } from "./style";

export interface Track {
  ship: Ship;
  /** From the ship on, and on a wrapped map each the short way from the last. */
  line: Point[];
  steps: (Point & { turn: number })[];
  runsDry: boolean;
  /** How far from the ship it goes. */
  reach: number;
}

export function trackOf(
  space: Space,
  ship: Ship,
  waypoints: Point[],
  course?: Schema<"PlanetsCourse"> | null,
): Track {
  const line = [ship, ...space.unfold(ship, waypoints)];
  const steps = space.unfold(ship, course?.steps ?? []);
  return {
    ship,
    line,
    steps: steps.map(({ x, y }, index) => ({ x, y, turn: course?.steps[index]?.turn ?? 0 })),
    runsDry: Boolean(course?.out_of_fuel),
    reach: Math.max(...[...line, ...steps].map(({ x, y }) => Math.hypot(x - ship.x, y - ship.y))),
  };
}

export function drawTrack(pen: Pen, { ship, line, steps, runsDry }: Track, isSelected: boolean): void {
  const colors = palette.value;
  const color = isSelected ? colors.accent : seatColor(ship.owner);
  const alpha = isSelected ? 1 : 0.55;
  pen.context.beginPath();
  pen.line(line);
  pen.stroke(color, isSelected ? 1.6 : 1, runsDry ? [5, 4] : [], alpha);
  for (const step of steps) {
    const isDry = runsDry && step === steps.at(-1);
    pen.circle(step, (isSelected ? 2.6 : 1.7) * (isDry ? 1.7 : 1));
    pen.fill(isDry ? colors.bad : color, alpha);
  }
  if (!isSelected) return;
  for (const waypoint of line.slice(1)) {
    pen.circle(waypoint, 7);
    pen.stroke(color, 1.4);
  }
}

export function labelSteps(pen: Pen, labels: Labels, { steps }: Track): void {
  for (const step of steps.slice(0, -1)) {
    labels.write({ at: pen.at(step), gap: 3, lines: [`T${step.turn}`], color: palette.value.accent });
  }
}
