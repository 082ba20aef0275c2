/** What the player is looking at. It lasts from turn to turn. */
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { Camera } from "../map/Camera";
import { isPhone } from "../ui/theme";
import type { Atlas } from "./model/Atlas";
import type { Cargo } from "./model/Dock";
import type { Kind, Point, Thing } from "./model/types";

/** The next tap on the map names a place, instead of selecting. */
export interface Aim {
  prompt: string;
  /** Where distances are measured from. */
  from?: Point;
  pick(place: Point, isShifted: boolean): void;
}

const START_SCALE = { desk: 1.5, phone: 1.1 };
const MOST_SCALE = 24;
/** The farthest view has the map this many pixels wide. */
const LEAST_PIXELS = 320;

/** The camera's y grows downward, and the game's northward. */
export const flipped = ({ x, y }: Point): Point => ({ x, y: -y });

export class Focus {
  readonly camera: Camera;
  readonly selected = signal<Thing>();
  readonly panel = signal<string | undefined>("selected");
  readonly dialog = signal<VNode>();
  readonly aim = signal<Aim>();
  /** The id that "next" last went to, for each kind of thing. */
  readonly lastStep: Partial<Record<Kind, number>> = {};
  /** What the last ship that was loaded by hand had aboard, for the next to take as well. */
  readonly lastLoad = signal<Cargo>();

  constructor({ home, space }: Atlas) {
    const least = LEAST_PIXELS / Math.max(space.size.x, space.size.y);
    this.camera = new Camera({ ...flipped(home), scale: START_SCALE[isPhone.value ? "phone" : "desk"] }, [
      Math.min(least, 1),
      MOST_SCALE,
    ]);
  }

  readonly closeDialog = (): void => {
    this.dialog.value = undefined;
  };
}
