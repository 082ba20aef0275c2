/** A new game's schedule and options, starting from a preset. */
import type { VNode } from "preact";
import { api, ok, type Schema } from "../../api/client";
import { type Request, useRequest } from "../../api/useRequest";
import type { Entry } from "../../forms/Entry";
import { Fold } from "../../forms/inputs";
import { words } from "../../ui/format";
import { Card } from "../../ui/Page";
import { pace } from "../describe";
import { ScheduleFields } from "../ScheduleFields";
import { OptionFields } from "./OptionFields";
import "./create.css";

type Preset = Schema<"Preset">;

export interface Terms {
  preset?: string;
  schedule: Schema<"Schedule">;
  options: Schema<"GameOptions">;
}

interface Props {
  form: Entry<Terms>;
  presets: Preset[];
  /** Absent for an imported game, which has neither teams nor a rating. */
  seats?: number;
}

const USUAL_PRESET = "daily";
const following = ({ name, schedule, options }: Preset): Terms => ({ preset: name, schedule, options });

export function usePresets(): Request<Preset[]> {
  return useRequest(async () => (await ok(api.GET("/v1/presets"))).presets, []);
}

export function usualTerms(presets: Preset[]): Terms {
  const usual = presets.find(({ name }) => name === USUAL_PRESET);
  return usual ? following(usual) : { schedule: { kind: "manual" }, options: {} };
}

export function TermsCard({ form, presets, seats }: Props): VNode {
  return (
    <Card title="Pace and options">
      <div class="preset-choices" role="radiogroup" aria-label="Preset">
        {presets.map((preset) => (
          <label key={preset.name} class="check-field">
            <input
              type="radio"
              name="preset"
              checked={preset.name === form.value.preset}
              onChange={() => form.change((plan) => ({ ...plan, ...following(preset) }))}
            />
            <span>
              <strong>{words(preset.name)}</strong>
              <small>{preset.description}</small>
            </span>
          </label>
        ))}
      </div>
      <Fold title={`Schedule: ${pace(form.value.schedule)}`}>
        <ScheduleFields key={form.value.preset} entry={form.part("schedule")} />
      </Fold>
      <Fold title="Who may join, and other options">
        <OptionFields entry={form.part("options")} seats={seats} />
      </Fold>
    </Card>
  );
}
