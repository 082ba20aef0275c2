import type { Seating } from "../seating";

/** What each part of a game's page gets. */
export interface Shown extends Seating {
  reload(): void;
}
