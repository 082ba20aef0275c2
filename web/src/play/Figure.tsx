/** A figure with its forecast, and on a click its reasons. */
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { type Schema, sentence } from "../api/client";
import { useRequest } from "../api/useRequest";
import { Dialog } from "../ui/Dialog";
import { change, count, counted } from "../ui/format";
import { Loaded } from "../ui/Loaded";
import { horizon } from "./Turn";
import "./Figure.css";

type Explanation = Schema<"PlanetsExplanation" | "EmpireExplanation">;

interface Props {
  label: string;
  /** As the draft leaves it. */
  value: number;
  /** As the forecast has it. */
  next?: number;
  /** The forecast depends on dice or on other players. */
  uncertain?: boolean;
  unit?: ComponentChildren;
  /** Last turn's changes of it. With this, a click shows them. */
  reasons?(): Promise<Explanation[]>;
}

/** Holds `Figure`s, in as many columns as fit. */
export function Figures({ children }: { children: ComponentChildren }): VNode {
  return <div class="figures">{children}</div>;
}

export function Figure({ label, value, next, uncertain, unit, reasons }: Props): VNode {
  const [isExplained, setExplained] = useState(false);
  const content = (
    <>
      <span class="figure-label">{label}</span>
      <span class="figure-value number">
        {count(value)}
        {unit && <small>{unit}</small>}
      </span>
      <Trend value={value} next={next} uncertain={uncertain} />
    </>
  );
  if (!reasons) return <div class="figure">{content}</div>;
  return (
    <>
      <button type="button" class="figure" aria-haspopup="dialog" onClick={() => setExplained(true)}>
        {content}
      </button>
      {isExplained && (
        <Dialog title={`${label}: ${count(value)}`} onClose={() => setExplained(false)}>
          <h3>Last turn</h3>
          <Explanations load={reasons} />
          {next !== undefined && (
            <>
              <h3>In {counted(horizon.value, "turn")}</h3>
              <p>
                {uncertain
                  ? `About ${count(next)}. Luck or other players may change it.`
                  : `${count(next)}, unless someone interferes.`}
              </p>
            </>
          )}
        </Dialog>
      )}
    </>
  );
}

/** The change that the forecast expects; nothing if there is none. */
export function Trend({ value, next, uncertain }: Pick<Props, "value" | "next" | "uncertain">): VNode | null {
  if (next === undefined || next === value) return null;
  const title = `Forecast: ${uncertain ? "about " : ""}${count(next)}`;
  return (
    <span class={`trend number ${next > value ? "info" : "warn"}`} title={title}>
      {uncertain && "≈"}
      {change(next - value)}
    </span>
  );
}

function Explanations({ load }: { load(): Promise<Explanation[]> }): VNode {
  return (
    <Loaded request={useRequest(load, [])}>
      {(entries) =>
        entries.length === 0 ? (
          <p class="muted">It did not change.</p>
        ) : (
          <ul class="plain stack tight">
            {entries.map(({ text }) => (
              <li key={text}>{sentence(text)}</li>
            ))}
            {entries.length > 1 && (
              <li>
                <strong>In all: {change(entries.reduce((sum, entry) => sum + entry.change, 0))}</strong>
              </li>
            )}
          </ul>
        )
      }
    </Loaded>
  );
}
