/** The pieces of which the panels are made. */
import type { ComponentChildren, VNode } from "preact";
import { sentence } from "../../api/client";
import { Figure, Trend } from "../../play/Figure";
import { Button } from "../../ui/Button";
import { NumberField } from "../../ui/fields";
import { count } from "../../ui/format";
import { useBridge } from "../Bridge";
import type { Offer } from "../model/Purse";
import type { Planet, Ship } from "../model/types";
import { named } from "./links";
import "./layout.css";

/** A part of a panel at whose first field a key can put the focus. */
export type Stop = "cargo" | "mission" | "code" | "tax" | "build" | "note";

/** Holds what gives orders, which an earlier turn does not take. */
export function Controls(props: { class?: string; stop?: Stop; children: ComponentChildren }): VNode {
  return (
    <fieldset class={props.class ?? "stack tight"} data-stop={props.stop} disabled={!useBridge().turn.isOpen}>
      {props.children}
    </fieldset>
  );
}

export function Problem({ text }: { text: string | undefined }): VNode | null {
  const bridge = useBridge();
  return text ? <p class="notice bad">Held back: {sentence(named(bridge, text))}</p> : null;
}

interface GaugeProps {
  of: Planet | Ship;
  /** Such as `clans` or `starbase/fighters`. */
  path: string;
}

/** A figure of a planet or ship, with its forecast and its reasons. */
export function Gauge({ of, path, ...rest }: GaugeProps & { label: string; unit?: string }): VNode {
  return <Figure {...rest} {...useBridge().outlook.read(of, path)} />;
}

/** The same for a table. */
export function GaugeCell({ of, path }: GaugeProps): VNode {
  const reading = useBridge().outlook.read(of, path);
  return (
    <>
      {count(reading.value)}
      <Trend {...reading} />
    </>
  );
}

interface PurchaseProps extends GaugeProps, Offer {
  label: string;
  /** What the field is called. */
  order: string;
  unit?: string;
}

/** A figure, and how many more of it to buy. */
export function Purchase({ order, value, most, onChange, ...gauge }: PurchaseProps): VNode {
  return (
    <div class="purchase">
      <Gauge {...gauge} />
      <Controls>
        <NumberField
          label={order}
          hideLabel
          slider
          value={value}
          max={Math.max(most, value)}
          onChange={onChange}
        >
          <Button
            aria-label={`Most ${gauge.label.toLowerCase()}`}
            tabIndex={-1}
            disabled={most <= value}
            onClick={() => onChange(most)}
          >
            Max
          </Button>
        </NumberField>
      </Controls>
    </div>
  );
}

/** Shows the key that does the same. */
export function Key({ children }: { children: string }): VNode {
  return (
    <kbd class="desk-only key-cap" aria-hidden>
      {children}
    </kbd>
  );
}
