/** The map of the world, and what floats above it. */
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { Info, LocateFixed } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Schema } from "../../api/client";
import { MapCanvas } from "../../map/MapCanvas";
import { IconButton } from "../../ui/Button";
import { isPhone } from "../../ui/theme";
import { attempt } from "../../ui/toasts";
import { type Desk, useDesk } from "../Desk";
import { pointOf } from "../Grid";
import { drawFlows, linksOf } from "./flows";
import { grab, hover, tap } from "./gestures";
import { FAR_SCALE, paintGround, paintPicture, pictureOf } from "./ground";
import { isLegendShown, Legend } from "./Legend";
import { layer, shownItem } from "./layers";
import { MapBar, MapStatus } from "./MapBar";
import { drawAim, drawFleets, drawOrders, drawSelection, fleetsOf } from "./marks";
import { Overlay } from "./Overlay";
import { Pen } from "./Pen";
import { tilesOf } from "./tiles";
import "./map.css";

type Reasons = Schema<"EmpireReasons">;

export const homeScale = (): number => (isPhone.peek() ? 23 : 28);

export function goHome({ realm, camera }: Desk): void {
  camera.centreOn(pointOf(realm.now.nation.capital ?? realm.now.sectors[0]?.at ?? []), homeScale());
}

/** Whatever does not depend on the camera is kept from frame to frame. */
function painterOf(
  desk: Desk,
  reasons: ReadonlySignal<Reasons | undefined>,
): (context: CanvasRenderingContext2D) => void {
  const { realm, camera, aim } = desk;
  const tiles = computed(() => tilesOf(realm));

  const links = computed(() => linksOf(realm, reasons.value, shownItem.value));
  const fleets = computed(() => fleetsOf(desk));
  const picture = computed(() => pictureOf(realm.grid, tiles.value, fleets.value));
  const selected = computed(() => desk.places);
  const targets = computed(() =>
    aim.value?.marksTargets
      ? realm.view.sightings
          .map(({ at }) => at)
          .filter((at) => !realm.now.sector(at) && !aim.value?.objection?.(at))
      : [],
  );
  const trail = computed(() => {
    const at = desk.hover.value;
    return (at && !aim.value?.objection?.(at) && aim.value?.trail?.(at)) || [];
  });

  return (context) => {
    const pen = new Pen(context, camera.scale);
    if (camera.scale < FAR_SCALE) paintPicture(pen, realm.grid, picture.value, camera);
    else paintGround(pen, realm.grid, tiles.value, camera.sight());
    const overlay = new Overlay(pen, realm.grid, camera);
    drawSelection(overlay, desk, selected.value);
    if (layer.value === "distribution") drawFlows(overlay, desk, links.value);
    drawOrders(overlay, desk);
    if (camera.scale >= FAR_SCALE) drawFleets(overlay, desk, fleets.value);
    drawAim(overlay, desk, targets.value, trail.value);
  };
}

export function HexMap(): VNode {
  const desk = useDesk();
  const [draw, reasons] = useMemo(() => {
    const reasons = signal<Reasons>();
    return [painterOf(desk, reasons), reasons] as const;
  }, [desk]);
  const showsFlows = layer.value === "distribution";
  useEffect(() => {
    if (!showsFlows) return;
    void attempt(async () => {
      reasons.value = await desk.turn.reasons();
    });
  }, [showsFlows, desk, reasons]);
  const toggleLegend = (): void => {
    isLegendShown.value = !isLegendShown.value;
  };
  return (
    <>
      <MapCanvas
        label="Map of the world"
        camera={desk.camera}
        draw={draw}
        onTap={(touch) => tap(desk, touch)}
        onHover={(touch) => hover(desk, touch)}
        grab={(touch) => grab(desk, touch)}
      >
        <IconButton icon={LocateFixed} label="Go to the capital" onClick={() => goHome(desk)} />
        <IconButton icon={Info} label="Legend" aria-pressed={isLegendShown.value} onClick={toggleLegend} />
      </MapCanvas>
      <MapBar />
      <div class="hex-corner">
        {isLegendShown.value && <Legend />}
        <MapStatus />
      </div>
    </>
  );
}
