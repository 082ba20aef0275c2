/** A seat's mark, with its player and race. */
import type { VNode } from "preact";
import { SeatBadge } from "../ui/seats";
import { type Seating, seatName } from "./seating";

export function SeatName({ seating, seat }: { seating: Seating; seat: number }): VNode {
  return (
    <SeatBadge seat={seat}>
      <bdi class="clip">{seatName(seating, seat)}</bdi>
    </SeatBadge>
  );
}
