/** Each seat has a colour and a shape, so that owners can be told apart without seeing colour. */
import type { ComponentChildren, VNode } from "preact";
import { isDark } from "./theme";

/** Eleven hues against twelve shapes, so that no two of 30 seats share both. */
const HUES = [245, 25, 145, 85, 315, 195, 55, 285, 115, 355, 170];

/** SVG paths around the origin, of radius 1. */
const SHAPES = [
  "M-1 0A1 1 0 1 0 1 0A1 1 0 1 0-1 0Z",
  "M-.85-.85H.85V.85H-.85Z",
  "M0-1.15L1.1.85H-1.1Z",
  "M0-1.2L1.2 0L0 1.2L-1.2 0Z",
  "M0 1.15L1.1-.85H-1.1Z",
  "M-.4-1.1H.4V-.4H1.1V.4H.4V1.1H-.4V.4H-1.1V-.4H-.4Z",
  "M0-1.25L.35-.45L1.2-.38L.55.2L.75 1.05L0 .6L-.75 1.05L-.55.2L-1.2-.38L-.35-.45Z",
  "M-1-1H1L.35 0L1 1H-1L-.35 0Z",
  "M-1.15.6A1.15 1.35 0 1 1 1.15.6Z",
  "M-.55-1.05L0-.5L.55-1.05L1.05-.55L.5 0L1.05.55L.55 1.05L0 .5L-.55 1.05L-1.05.55L-.5 0L-1.05-.55Z",
  "M-1-1H.1L1.1 0L.1 1H-1L-.2 0Z",
  "M-1-1H0V0H1V1H-1Z",
];

/** Reads the theme, so whatever uses it follows a change of theme. */
export function seatColor(seat: number, alpha = 1): string {
  const tone = isDark.value ? "0.77 0.14" : "0.52 0.15";
  return `oklch(${tone} ${HUES[(seat - 1) % HUES.length]} / ${alpha})`;
}

/** For an SVG `d`, or a `Path2D`. */
export function seatShape(seat: number): string {
  return SHAPES[(seat - 1) % SHAPES.length] ?? "";
}

/** A seat's mark, followed by its name. */
export function SeatBadge({ seat, children }: { seat: number; children?: ComponentChildren }): VNode {
  return (
    <span class="seat-badge">
      <svg viewBox="-1.3 -1.3 2.6 2.6" width="13" height="13" role="img" aria-label={`Seat ${seat}`}>
        <path d={seatShape(seat)} fill={seatColor(seat)} />
      </svg>
      {children}
    </span>
  );
}
