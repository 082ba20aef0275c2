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
const ZOOM_STEP = 1.4;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function MapCanvas({ label, camera, draw, onTap, onHover, grab, children }: Props): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const held = useRef<{ drag: Drag; from: Point; hasMoved: boolean } | undefined>(undefined);
  const wasDragged = useRef(false);

  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return;
    const measure = (): void => camera.resize(element.clientWidth, element.clientHeight);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    camera.attach(element, () => held.current !== undefined);
    return () => observer.disconnect();
  }, [camera]);

  useLayoutEffect(() => effect(() => paint(canvas.current, camera, draw)), [camera, draw]);

  function touchOf(event: MouseEvent): Touch {
    const isFinger = event instanceof PointerEvent && event.pointerType === "touch";
    return {
      at: camera.toMap({ x: event.offsetX, y: event.offsetY }),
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
    const drag = event.isPrimary && event.button === 0 ? grab?.(touchOf(event)) : undefined;
    if (!drag) return;
    held.current = { drag, from: { x: event.offsetX, y: event.offsetY }, hasMoved: false };
    canvas.current?.setPointerCapture(event.pointerId);
  }

  function onPointerMove(event: PointerEvent): void {
    const hold = held.current;
    if (!hold) {
      onHover?.(event.buttons === 0 ? touchOf(event) : undefined);
      return;
    }
    hold.hasMoved ||= Math.hypot(event.offsetX - hold.from.x, event.offsetY - hold.from.y) > DRAG_PIXELS;
    if (hold.hasMoved) hold.drag.move(touchOf(event));
  }

  function release(event?: PointerEvent): void {
    const hold = held.current;
    held.current = undefined;
    wasDragged.current = hold?.hasMoved ?? false;
    hold?.drag.end(event && hold.hasMoved ? touchOf(event) : undefined);
  }

  function onClick(event: MouseEvent): void {
    event.preventDefault();
    if (!wasDragged.current) onTap(touchOf(event));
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
