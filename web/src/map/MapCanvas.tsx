/** A map on a canvas that pans and zooms by mouse, touch and keyboard. */
import { effect } from "@preact/signals";
import { Minus, Plus } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../ui/Button";
import type { Camera, Point } from "./Camera";
import "./MapCanvas.css";

/** A click, a tap, or Enter on the middle of the map. */
export interface Touch {
  at: Point;
  /** How far off it may be, in the map's units. A finger is less exact than a mouse. */
  reach: number;
  shift: boolean;
  /** The right button, or a long press. */
  secondary: boolean;
}

export interface Drag {
  move(to: Touch): void;
  /** Without a touch, the drag was called off or was only a click. */
  end(at?: Touch): void;
}

interface Props {
  label: string;
  camera: Camera;
  /** Paints in CSS pixels. It runs again when it is replaced, or a signal that it read changes. */
  draw(context: CanvasRenderingContext2D): void;
  onTap(touch: Touch): void;
  onHover?(touch?: Touch): void;
  /** Takes a drag that begins here for itself. Otherwise the drag moves the map. */
  grab?(touch: Touch): Drag | undefined;
  /** More buttons, above those that zoom. */
  children?: ComponentChildren;
}

const REACH_PIXELS = { mouse: 12, finger: 22 };
const DRAG_PIXELS = 5;
/** A finger that rests this long, and strays no farther, stands for the right button. */
const LONG_PRESS = { ms: 500, pixels: 10 };
const ZOOM_STEP = 1.4;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const pixelOf = ({ offsetX, offsetY }: MouseEvent): Point => ({ x: offsetX, y: offsetY });
const strayed = (event: MouseEvent, from: Point): number =>
  Math.hypot(event.offsetX - from.x, event.offsetY - from.y);

export function MapCanvas({ label, camera, draw, onTap, onHover, grab, children }: Props): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const held = useRef<{ drag: Drag; from: Point; hasMoved: boolean } | undefined>(undefined);
  const resting = useRef<{ from: Point; timer: number } | undefined>(undefined);
  /** The press has had its effect, so the click that ends it has none. */
  const isSpent = useRef(false);

  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return;
    const measure = (): void => camera.resize(element.clientWidth, element.clientHeight);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    camera.attach(element, () => held.current !== undefined);
    return () => {
      observer.disconnect();
      stopResting();
    };
  }, [camera]);

  useLayoutEffect(() => effect(() => paint(canvas.current, camera, draw)), [camera, draw]);

  function touchOf(event: MouseEvent): Touch {
    const isFinger = event instanceof PointerEvent && event.pointerType === "touch";
    return {
      at: camera.toMap(pixelOf(event)),
      reach: REACH_PIXELS[isFinger ? "finger" : "mouse"] / camera.scale,
      shift: event.shiftKey,
      secondary: event.type === "contextmenu",
    };
  }

  const middle = (shift: boolean): Touch => ({
    at: camera.centre,
    reach: REACH_PIXELS.finger / camera.scale,
    shift,
    secondary: false,
  });

  function onPointerDown(event: PointerEvent): void {
    // A second finger begins a pinch.
    release();
    isSpent.current = !event.isPrimary;
    if (!event.isPrimary || event.button !== 0) return;
    const [from, touch] = [pixelOf(event), touchOf(event)];
    const drag = grab?.(touch);
    if (drag) {
      held.current = { drag, from, hasMoved: false };
      canvas.current?.setPointerCapture(event.pointerId);
    } else if (event.pointerType !== "mouse") {
      // Safari makes no `contextmenu` of a long press.
      const timer = window.setTimeout(() => tap({ ...touch, secondary: true }), LONG_PRESS.ms);
      resting.current = { from, timer };
    }
  }

  function onPointerMove(event: PointerEvent): void {
    const hold = held.current;
    if (resting.current && strayed(event, resting.current.from) > LONG_PRESS.pixels) stopResting();
    if (!hold) {
      onHover?.(event.buttons === 0 ? touchOf(event) : undefined);
      return;
    }
    hold.hasMoved ||= strayed(event, hold.from) > DRAG_PIXELS;
    if (hold.hasMoved) hold.drag.move(touchOf(event));
  }

  function stopResting(): void {
    clearTimeout(resting.current?.timer);
    resting.current = undefined;
  }

  function release(event?: PointerEvent): void {
    const hold = held.current;
    held.current = undefined;
    stopResting();
    isSpent.current ||= hold?.hasMoved ?? false;
    hold?.drag.end(event && hold.hasMoved ? touchOf(event) : undefined);
  }

  function tap(touch: Touch): void {
    if (isSpent.current) return;
    isSpent.current = true;
    onTap(touch);
  }

  function onClick(event: MouseEvent): void {
    event.preventDefault();
    // A finger that lingers on something may yet drag it.
    if (!held.current) tap(touchOf(event));
    if (event.type === "click") isSpent.current = false;
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    if (arrow) {
      const [{ x, y }, step] = [camera.centre, (event.shiftKey ? 4 : 24) / camera.scale];
      camera.centreOn({ x: x + arrow[0] * step, y: y + arrow[1] * step });
      onHover?.(middle(false));
    } else if (event.key === "Enter") onTap(middle(event.shiftKey));
    else if (event.key === "+" || event.key === "=") camera.zoomBy(ZOOM_STEP);
    else if (event.key === "-") camera.zoomBy(1 / ZOOM_STEP);
    else return;
    event.preventDefault();
  }

  return (
    <div class="map">
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: it has keys of its own */}
      <canvas
        ref={canvas}
        role="application"
        aria-label={`${label}. Arrow keys move it, and Enter acts on its middle.`}
        tabIndex={0}
        onClick={onClick}
        onContextMenu={onClick}
        onKeyDown={onKeyDown}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onPointerUp={release}
        onPointerCancel={() => release()}
        onPointerLeave={() => onHover?.()}
        // Else Chromium takes a quick drag for a fling, and swallows the next tap to stop it.
        onTouchMove={(event) => held.current?.hasMoved && event.preventDefault()}
      />
      <div class="map-sight" />
      <div class="map-buttons">
        {children}
        <IconButton class="desk-only" icon={Plus} label="Zoom in" onClick={() => camera.zoomBy(ZOOM_STEP)} />
        <IconButton
          class="desk-only"
          icon={Minus}
          label="Zoom out"
          onClick={() => camera.zoomBy(1 / ZOOM_STEP)}
        />
      </div>
    </div>
  );
}

function paint(canvas: HTMLCanvasElement | null, camera: Camera, draw: Props["draw"]): void {
  const { width, height } = camera.size.value;
  const context = canvas?.getContext("2d");
  if (!canvas || !context || width === 0 || height === 0) return;
  const [wide, high] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
  if (canvas.width !== wide || canvas.height !== high) Object.assign(canvas, { width: wide, height: high });
  context.reset();
  context.scale(devicePixelRatio, devicePixelRatio);
  draw(context);
  // Says where the map stands, for tests and for whoever scripts the page.
  const { x, y } = camera.centre;
  canvas.dataset.camera = `${x} ${y} ${camera.scale}`;
}
