/** Moves the real star map, and times its frames. Every run starts with empty caches, and pays for filling them. */
import { Camera } from "../src/map/Camera";
import { flipped } from "../src/planets/Focus";
import { Painter } from "../src/planets/map/Painter";
import { Scene } from "../src/planets/map/Scene";
import { font } from "../src/planets/map/style";
import { universe } from "./universe";

const SIZES = [500, 5000];
const SCREEN = { width: 1280, height: 800 };
const PLAYING_SCALE = 1.5;
/** Two seconds of a gesture. */
const FRAMES = 120;
const RUNS = 3;

/** The scale and the pixels panned, at a share of the gesture. `whole` is the scale that fits the map. */
type Gesture = (share: number, whole: number) => [scale: number, pixels: number];

const swing = (share: number): number => Math.sin(2 * Math.PI * share);
const GESTURES: Record<string, Gesture> = {
  "playing zoom, panning": (share) => [PLAYING_SCALE, 600 * swing(share)],
  "playing zoom, zooming": (share) => [PLAYING_SCALE * 1.5 ** swing(share), 0],
  "whole map, panning": (share, whole) => [whole, 240 * swing(share)],
  "whole map, zooming": (share, whole) => [whole * 1.5 ** swing(share), 0],
  "from the one to the other": (share, whole) => [
    PLAYING_SCALE * (whole / PLAYING_SCALE) ** Math.sin(Math.PI * share),
    0,
  ],
};

function millisecondsAFrame({ atlas, tracks }: ReturnType<typeof universe>, gesture: Gesture): number {
  const context = Object.assign(document.createElement("canvas"), SCREEN).getContext("2d");
  if (!context) throw new Error("there is no canvas");
  const { map, size } = atlas.space;
  const middle = { x: map.lower.x + size.x / 2, y: map.lower.y + size.y / 2 };
  const camera = new Camera({ ...flipped(middle), scale: 1 }, [0, Infinity]);
  camera.resize(SCREEN.width, SCREEN.height);
  const painter = new Painter(new Scene(atlas));
  const overlay = { tracks, notes: [], selection: tracks[0]?.ship, track: tracks[0] };

  const start = performance.now();
  for (let frame = 0; frame < FRAMES; frame++) {
    const [scale, pixels] = gesture(frame / FRAMES, SCREEN.height / size.y);
    camera.centreOn(flipped({ x: middle.x + pixels / scale, y: middle.y }), scale);
    context.reset();
    painter.draw(context, camera, overlay);
    // A canvas only records what is drawn, until its pixels are asked for.
    context.getImageData(0, 0, 1, 1);
  }
  return (performance.now() - start) / FRAMES;
}

export async function measure(): Promise<Record<string, Record<string, number>>> {
  await document.fonts.load(font(12));
  const worlds = SIZES.map(universe);
  const rounded = (value: number): number => Math.round(value * 100) / 100;
  const rows = Object.entries(GESTURES).map(([name, gesture]) => {
    const runs = Array.from({ length: RUNS }, () =>
      worlds.map((world) => millisecondsAFrame(world, gesture)),
    );
    const [small = 0, large = 0] = worlds.map((_, index) =>
      Math.min(...runs.map((run) => run[index] ?? Infinity)),
    );
    return [
      name,
      {
        "500 of each, ms": rounded(small),
        "5,000 of each, ms": rounded(large),
        ratio: rounded(large / small),
      },
    ];
  });
  return Object.fromEntries(rows);
}
