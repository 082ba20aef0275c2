/** What each part of a game's page gets. */
import type { Seating } from "../seating";

export interface Shown extends Seating {
  reload(): Promise<void>;
}
