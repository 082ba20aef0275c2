/** What taps, drags and the pointer do on the star map. */
import { signal } from "@preact/signals";
import type { Drag, Touch } from "../../map/MapCanvas";
import type { Bridge } from "../Bridge";
import { flipped } from "../Focus";
import { isAt, type Point, placeAt } from "../model/types";
import { shownFleets } from "./marks";
import { summaryOf } from "./overlay";
import type { Overlay } from "./Painter";
import type { Scene } from "./Scene";
import { shows } from "./style";

const FIELDS = ["wormholes", "minefields", "storms"] as const;

export class Gestures {
  readonly pointer = signal<Overlay["pointer"]>();

  constructor(
    private readonly bridge: Bridge,
    private readonly scene: Scene,
  ) {}

  readonly tap = (touch: Touch): void => {
    const { atlas, focus, helm, ship, selected } = this.bridge;
    const [found, aim] = [this.#find(touch), focus.aim.value];
    const place = found ?? atlas.space.place(flipped(touch.at));
    this.pointer.value = undefined;
    if (aim) {
      if (!touch.shift) focus.aim.value = undefined;
      aim.pick(place, touch.shift);
    } else if (ship && (touch.secondary || touch.shift)) {
      helm.sendTo(ship, place, touch.shift);
    } else {
      // Another tap on the same place takes the next thing there.
      const next = atlas.nextAt(place, selected.value);
      const field = atlas.fieldsAt(place).find((it) => isAt(place, atlas.locate(it) ?? place));
      focus.selected.value = next ?? field ?? placeAt(place);
      // The map stays put under a finger that may tap again.
      if (found) this.bridge.show(selected.value, "selected", 0);
    }
  };

  readonly hover = (touch?: Touch): void => {
    const { bridge } = this;
    const [{ space }, from] = [bridge.atlas, bridge.focus.aim.value?.from];
    const place = touch && (this.#find(touch) ?? (from && space.place(flipped(touch.at))));
    this.pointer.value = place && {
      at: space.near(flipped(touch.at), place),
      lines: summaryOf(bridge, place, from ?? bridge.place),
      from,
    };
  };

  /** A drag from the selected ship plots a new course, and one from a waypoint moves that. */
  readonly grab = (touch: Touch): Drag | undefined => {
    const { atlas, helm, draft, ship } = this.bridge;
    if (!ship) return undefined;
    const [before, waypoints] = [draft.ship(ship.id), helm.waypoints(ship)];
    const [held] = atlas.space.byDistance(flipped(touch.at), [...waypoints, ship]);
    if (!held || atlas.space.distance(flipped(touch.at), held) > touch.reach) return undefined;
    const move = (to: Touch): void => {
      const place = this.#find(to) ?? atlas.space.place(flipped(to.at));
      this.pointer.value = undefined;
      const points = held === ship ? [place] : waypoints.map((point) => (point === held ? place : point));
      draft.together(() => helm.plot(ship, points), `drag ${ship.id}`);
    };
    const { warp, mission, target } = before;
    const callOff = (): void =>
      draft.setShip(ship.id, { waypoints: before.waypoints, warp, mission, target });
    return { move, end: (at) => (at ? move(at) : callOff()) };
  };

  /** The nearest place within reach at which something is drawn. */
  #find({ at, reach }: Touch): Point | undefined {
    const { atlas } = this.bridge;
    const [point, { space }] = [flipped(at), atlas];
    const spots = this.scene.spotsNear(point, reach).filter((it) => it.planet || shownFleets(it).length > 0);
    const markers = this.bridge.markers.flatMap((marker) => atlas.locate(marker) ?? []);
    const others = [
      ...FIELDS.filter(shows).flatMap((layer): Point[] => atlas.view[layer]),
      ...(shows("notes") ? markers : []),
    ];
    const [nearest] = space.byDistance<Point>(point, [...spots, ...others]);
    return nearest && space.distance(point, nearest) <= reach ? { x: nearest.x, y: nearest.y } : undefined;
  }
}
