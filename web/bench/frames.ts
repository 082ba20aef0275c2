/** Moves the real star map, and times its frames. Every run starts with empty caches, and pays for filling them. */
import "@fontsource-variable/inter/wght.css";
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
const RUNS = 2;

/** The scale and the pixels panned, at a share of the gesture. `whole` is the scale that fits the map. */
type Gesture = (share: number, whole: number) => [scale: number, pixels: number];

const swing = (share: number): number => Math.sin(2 * Math.PI * share);
const GESTURES: Record<string, Gesture> = {
  "Panning, at the zoom of play": (share) => [PLAYING_SCALE, 600 * swing(share)],
  "Zooming, at the zoom of play": (share) => [PLAYING_SCALE * 1.5 ** swing(share), 0],
  "Panning, with the whole map in sight": (share, whole) => [whole, 240 * swing(share)],
  "Zooming, with the whole map in sight": (share, whole) => [whole * 1.5 ** swing(share), 0],
  "From the one to the other": (share, whole) => [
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

/** For each gesture and size of map, the milliseconds of a frame in each run. */
export async function measure(): Promise<{ name: string; times: number[][] }[]> {
  await document.fonts.load(font(12));
  const worlds = SIZES.map(universe);
  return Object.entries(GESTURES).map(([name, gesture]) => ({
    name,
    times: worlds.map((world) => Array.from({ length: RUNS }, () => millisecondsAFrame(world, gesture))),
  }));
}
