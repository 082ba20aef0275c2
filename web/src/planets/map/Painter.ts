/** Draws the star map. */
import type { Camera } from "../../map/Camera";
import { seatColor } from "../../ui/seats";
import { hasBase } from "../model/Atlas";
import type { Arrival } from "../model/Helm";
import type { Note } from "../model/memo";
import { isAt, type Point } from "../model/types";
import { CAPTIONS, caption } from "./captions";
import { drawTrack, labelSteps, type Track } from "./courses";
import { drawGround } from "./ground";
import { Labels } from "./Labels";
import { drawFlag, markRadius, shownFleets, staleSince } from "./marks";
import { Pen } from "./Pen";
import type { Scene, Spot } from "./Scene";
import { palette, shows } from "./style";
import { Tiles } from "./Tiles";

/** What the map shows of the draft and the selection. */
export interface Overlay {
  tracks: readonly Track[];
  notes: readonly Note[];
  selection?: Point;
  /** Circles around the selection, in light years: a field's edge, or a ship's sensors. */
  rings?: readonly number[];
  /** The selected ship's course and what comes of it, and the stops of its route. */
  track?: Track;
  arrival?: Arrival;
  route?: readonly Point[];
  /** What the pointer is on, and where a line to it starts. */
  pointer?: { at: Point; lines: string[]; from?: Point };
}

/** With more spots than this in sight, the ground comes from tiles, without names or others' courses. */
const CROWD = 900;
/** The scales from which planets have names: those with a base, those with an owner, the rest, and old sightings. */
const NAMED_FROM = [0, 0.45, 0.8, 0.8];

const bracketRadius = ({ zoom }: Pen): number => 6 + 8 * zoom;
const rankOf = ({ planet }: Spot): number => (!planet ? 3 : hasBase(planet) ? 0 : planet.owner ? 1 : 2);

export class Painter {
  readonly #tiles: Tiles;

  constructor(readonly scene: Scene) {
    this.#tiles = new Tiles(scene);
  }

  draw(context: CanvasRenderingContext2D, camera: Camera, overlay: Overlay): void {
    const { left, top, right, bottom } = camera.sight();
    const whole = new Pen(
      context,
      { lower: { x: left, y: -bottom }, upper: { x: right, y: -top } },
      camera.scale,
    );
    const { space } = this.scene.atlas;
    const images = whole.images(space, Math.max(space.size.x, space.size.y) / 2);
    const isCrowded = this.scene.crowd(whole.area) > CROWD;

    if (isCrowded) this.#tiles.draw(whole);
    else drawGround(whole, this.scene, () => shows("courses") && this.#drawTracks(images, overlay));
    for (const pen of images) this.#drawSelection(pen, overlay);

    const labels = new Labels(whole);
    const spots = isCrowded ? [] : images.flatMap((pen) => this.#reserveSpots(pen, labels));
    for (const pen of images) this.#labelOverlay(pen, labels, overlay);
    if (shows("names")) {
      const rank = (spot: Spot): number =>
        overlay.selection && isAt(spot, overlay.selection) ? -1 : rankOf(spot);
      for (const { pen, spot } of spots.sort((a, b) => rank(a.spot) - rank(b.spot)))
        this.#name(pen, labels, spot, overlay);
    }
    for (const pen of images) if (overlay.track) labelSteps(pen, labels, overlay.track);
    if (overlay.pointer) this.#drawPointer(whole, overlay.pointer);
  }

  #drawTracks(images: readonly Pen[], { tracks, track: selected }: Overlay): void {
    for (const pen of images) {
      for (const track of tracks) {
        if (track !== selected && pen.sees(track.ship, track.reach)) drawTrack(pen, track, false);
      }
    }
  }

  #drawSelection(pen: Pen, { selection, rings = [], track, route = [] }: Overlay): void {
    const { accent } = palette.value;
    if (!selection) return;
    if (route[0]) {
      pen.context.beginPath();
      pen.line(this.scene.atlas.space.unfold(selection, [...route, route[0]]));
      pen.stroke(accent, 1, [2, 4], 0.8);
    }
    if (track) drawTrack(pen, track, true);
    for (const radius of rings) {
      pen.circle(selection, radius * pen.scale);
      pen.stroke(accent, 1, [], 0.7);
    }
    const { x, y } = pen.at(selection);
    const [far, near] = [bracketRadius(pen), bracketRadius(pen) - 5];
    pen.context.beginPath();
    for (const across of [-1, 1]) {
      for (const down of [-1, 1]) {
        pen.context.moveTo(x + across * near, y + down * far);
        pen.context.lineTo(x + across * far, y + down * far);
        pen.context.lineTo(x + across * far, y + down * near);
      }
    }
    pen.stroke(accent, 1.8);
  }

  #reserveSpots(pen: Pen, labels: Labels): { pen: Pen; spot: Spot }[] {
    return this.scene.spots.within(pen.area).map((spot) => {
      const [{ x, y }, radius, fleets] = [pen.at(spot), markRadius(pen, spot), shownFleets(spot).length];
      if (spot.planet || fleets > 0) labels.reserve({ x: x - radius, y: y - radius }, 2 * radius, 2 * radius);
      if (spot.planet && fleets > 0) {
        labels.reserve(
          { x: x + 3 * pen.zoom, y: y - radius - 10 * pen.zoom },
          16 * pen.zoom * fleets,
          10 * pen.zoom,
        );
      }
      return { pen, spot };
    });
  }

  #labelOverlay(pen: Pen, labels: Labels, { track, arrival, notes }: Overlay): void {
    const [{ atlas }, colors] = [this.scene, palette.value];
    const end = track?.line.at(-1);
    if (track && end && arrival) {
      const [color, name] = [
        arrival.isTrouble ? colors.bad : colors.accent,
        atlas.placeName(atlas.space.place(end)),
      ];
      labels.write({
        at: pen.at(end),
        gap: 9,
        lines: [name, arrival.brief],
        color,
        isUrgent: true,
        avoids: pen.at(track.ship),
      });
    }
    for (const { thing, text } of shows("notes") ? notes : []) {
      const place = atlas.locate(thing);
      if (!place || !pen.sees(place, 0)) continue;
      drawFlag(pen, place, thing.kind === "place");
      const lines = [text.length > 28 ? `${text.slice(0, 27)}…` : text];
      if (thing.kind === "place") labels.write({ at: pen.at(place), gap: 8, lines, color: colors.accent });
    }
  }

  #name(pen: Pen, labels: Labels, spot: Spot, { selection, track, arrival }: Overlay): void {
    const [{ planet }, colors] = [spot, palette.value];
    const isSelected = selection && isAt(spot, selection);
    const [at, gap] = [pen.at(spot), isSelected ? bracketRadius(pen) : markRadius(pen, spot)];
    const end = arrival && track?.line.at(-1);
    const hasPlate = end && this.scene.atlas.space.distance(end, spot) === 0;
    if (hasPlate || (!isSelected && pen.scale < (NAMED_FROM[rankOf(spot)] ?? 0))) return;
    if (!planet) {
      const ship = shownFleets(spot)[0]?.lead;
      if (ship?.seen)
        labels.write({ at, gap, lines: [`seen T${ship.seen}`], color: seatColor(ship.owner, 0.8) });
      return;
    }
    const stale = planet.owner && staleSince(this.scene.atlas, planet);
    const below = CAPTIONS[caption.value](planet);
    const lines = [stale ? `${planet.name} · T${stale}` : planet.name, ...(below ? [below] : [])];
    const label = { at, gap, lines, color: planet.owner && !stale ? colors.text : colors.faintText };
    if (!labels.write(label) && isSelected) labels.write({ ...label, isUrgent: true });
  }

  #drawPointer(pen: Pen, { at, lines, from }: NonNullable<Overlay["pointer"]>): void {
    const colors = palette.value;
    if (from) {
      pen.context.beginPath();
      pen.line([this.scene.atlas.space.near(at, from), at]);
      pen.stroke(colors.accent, 1, [4, 4]);
    }
    pen.circle(at, 12);
    pen.stroke(colors.text, 1, [], 0.6);
    new Labels(pen).write({ at: pen.at(at), gap: 12, lines, color: colors.text, isUrgent: true });
  }
}
