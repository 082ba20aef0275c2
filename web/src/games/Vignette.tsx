/** A small picture of each ruleset's map. */
import type { VNode } from "preact";
import type { Ruleset } from "../api/documents";
import { seatColor, seatShape } from "../ui/seats";

const WIDTH = 520;
const HEIGHT = 140;
const HOMES = [
  { seat: 1, x: 130, y: 80 },
  { seat: 2, x: 400, y: 50 },
];
const REACH = 85;
const HEX = "M0-13L11.3-6.5V6.5L0 13L-11.3 6.5V-6.5Z";

const ownerAt = (x: number, y: number): number | undefined =>
  HOMES.find((home) => Math.hypot(home.x - x, home.y - y) < REACH)?.seat;
/** From 0 to 1, with no pattern that the eye finds. */
const scatter = (index: number): number => Math.abs(Math.sin(index * 12.9898) * 43_758.5453) % 1;

function Mark({ seat, x, y, size }: { seat: number; x: number; y: number; size: number }): VNode {
  return (
    <path d={seatShape(seat)} fill={seatColor(seat)} transform={`translate(${x} ${y}) scale(${size})`} />
  );
}

function Stars(): VNode {
  const stars = Array.from({ length: 75 }, (_, index) => ({
    x: (index * WIDTH) / 75,
    y: scatter(index) * HEIGHT,
  }));
  return (
    <>
      {HOMES.map(({ seat, x, y }) => (
        <circle
          key={seat}
          cx={x}
          cy={y}
          r={REACH}
          fill={seatColor(seat, 0.12)}
          stroke={seatColor(seat, 0.4)}
        />
      ))}
      {stars.map(({ x, y }) => {
        const seat = ownerAt(x, y);
        return seat ? (
          <Mark key={x} {...{ seat, x, y }} size={3} />
        ) : (
          <circle key={x} cx={x} cy={y} r="1.6" />
        );
      })}
      <path d="M130 80L236 52L322 74" fill="none" stroke={seatColor(1)} stroke-dasharray="5 4" />
      <path d="M244 54l-15 3 3-6-1-7z" fill={seatColor(1)} />
    </>
  );
}

function Hexes(): VNode {
  const hexes = Array.from({ length: 8 * 23 }, (_, index) => {
    const row = Math.floor(index / 23);
    const [x, y] = [(index % 23) * 24 + (row % 2) * 12, row * 21];
    const seat = ownerAt(x + scatter(index) * 50 - 25, y + scatter(index + 1) * 50 - 25);
    const land = seat && seatColor(seat + 2, 0.2 + scatter(index + 2) * 0.45);
    return (
      <path
        key={index}
        d={HEX}
        transform={`translate(${x} ${y})`}
        fill={land || seatColor(1, scatter(index) > 0.93 ? 0.3 : 0.08)}
      />
    );
  });
  return (
    <>
      {hexes}
      <Mark seat={3} x={120} y={84} size={6} />
      <Mark seat={4} x={408} y={42} size={6} />
    </>
  );
}

export function Vignette({ ruleset }: { ruleset: Ruleset }): VNode {
  return (
    <svg class="vignette" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
      {ruleset === "planets" ? <Stars /> : <Hexes />}
    </svg>
  );
}
