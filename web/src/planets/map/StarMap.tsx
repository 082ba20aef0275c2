/** The star map, with its buttons and the prompt of an aim. */
import { computed, signal } from "@preact/signals";
import { House, Layers, Maximize, Search } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { MapCanvas } from "../../map/MapCanvas";
import { Button, IconButton } from "../../ui/Button";
import { type Bridge, useBridge } from "../Bridge";
import { flipped } from "../Focus";
import { Find } from "../parts/Find";
import { Gestures } from "./Gestures";
import { LayersDialog } from "./LayersDialog";
import { overlayOf, tracksOf } from "./overlay";
import { Painter } from "./Painter";
import { Scene } from "./Scene";
import "./StarMap.css";

/** A canvas does not notice by itself that its font has come. */
const fontsLoaded = signal(0);
document.fonts.addEventListener("loadingdone", () => fontsLoaded.value++);

export function showWholeMap({ atlas, focus }: Bridge): void {
  const { lower, upper } = atlas.space.map;
  focus.camera.fit({ left: lower.x, right: upper.x, top: -upper.y, bottom: -lower.y });
}

export function showHome({ atlas, focus }: Bridge): void {
  focus.camera.centreOn(flipped(atlas.home), Math.max(1, focus.camera.scale));
}

function drawingOf(bridge: Bridge): { gestures: Gestures; draw(context: CanvasRenderingContext2D): void } {
  const painter = new Painter(new Scene(bridge.atlas));
  const gestures = new Gestures(bridge, painter.scene);
  const tracks = computed(() => tracksOf(bridge));
  const overlay = computed(() => overlayOf(bridge, tracks.value));
  const draw = (context: CanvasRenderingContext2D): void => {
    void fontsLoaded.value;
    painter.draw(context, bridge.focus.camera, { ...overlay.value, pointer: gestures.pointer.value });
  };
  return { gestures, draw };
}

export function StarMap(): VNode {
  const bridge = useBridge();
  const { gestures, draw } = useMemo(() => drawingOf(bridge), [bridge]);
  const { camera, aim } = bridge.focus;
  const stopAiming = (): void => {
    aim.value = undefined;
  };
  return (
    <div class={aim.value ? "star-map aiming" : "star-map"}>
      <MapCanvas
        label="Star map"
        camera={camera}
        draw={draw}
        onTap={gestures.tap}
        onHover={gestures.hover}
        grab={gestures.grab}
      >
        <IconButton icon={Search} label="Find" onClick={() => bridge.open(<Find />)} />
        <IconButton icon={Layers} label="Layers" onClick={() => bridge.open(<LayersDialog />)} />
        <IconButton icon={House} label="Go home" onClick={() => showHome(bridge)} />
        <IconButton icon={Maximize} label="Show the whole map" onClick={() => showWholeMap(bridge)} />
      </MapCanvas>
      {aim.value && (
        <div class="aim-prompt" role="status">
          {aim.value.prompt}
          <Button onClick={stopAiming}>Cancel</Button>
        </div>
      )}
    </div>
  );
}
