/** Creates a game for people, or starts one against bots. */
import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { api, ok, type Schema } from "../../api/client";
import { user } from "../../api/session";
import { useRequest } from "../../api/useRequest";
import { Card, Page } from "../../app/Page";
import type { Entry } from "../../forms/Entry";
import { Form } from "../../forms/Form";
import { Fold } from "../../forms/inputs";
import type { Ruleset } from "../../play/documents";
import { CheckField, NumberField, Segments, TextField } from "../../ui/fields";
import { words } from "../../ui/format";
import { Loaded } from "../../ui/Loaded";
import { attempt } from "../../ui/toasts";
import { pace } from "../describe";
import { RaceField } from "../RaceField";
import { RULESETS } from "../rulesets";
import { ScheduleFields } from "../ScheduleFields";
import { EmpireSettings } from "./EmpireSettings";
import { OptionFields } from "./OptionFields";
import { PlanetsSettings } from "./PlanetsSettings";
import "./create.css";

interface Plan {
  isSolo: boolean;
  name: string;
  ruleset: Ruleset;
  seats: number;
  preset: string;
  schedule: Schema<"Schedule">;
  options: Schema<"GameOptions">;
  settings: Schema<"Settings">;
  takesSeat: boolean;
  wish: Schema<"PlanetsWish">;
}

const USUAL_PRESET = "daily";
const COMPANY = [
  { value: false, label: "With people" },
  { value: true, label: "Against bots" },
];

/** Gives the address to go on to. */
async function create(plan: Plan): Promise<string> {
  const { name, ruleset, seats, settings, schedule, options, wish } = plan;
  const common = { name, ruleset, seats, settings };
  if (plan.isSolo)
    return `/games/${(await ok(api.POST("/v1/solo-games", { body: { ...common, wish } }))).id}/play`;
  const { id } = await ok(api.POST("/v1/games", { body: { ...common, schedule, options } }));
  // The game exists by now, so a failure here must not lead to a second.
  if (plan.takesSeat)
    await attempt(() => ok(api.POST("/v1/games/{id}/seats", { params: { path: { id } }, body: wish })));
  return `/games/${id}`;
}

function following({
  name,
  schedule,
  options,
}: Schema<"Preset">): Pick<Plan, "preset" | "schedule" | "options"> {
  return { preset: name, schedule, options };
}

export default function NewGamePage(): VNode {
  const { query, route } = useLocation();
  const request = useRequest(async () => (await ok(api.GET("/v1/presets"))).presets, []);
  const initial = (presets: Schema<"Preset">[]): Plan => ({
    isSolo: query.against === "bots",
    name: `${user.value?.username}'s game`,
    ruleset: "planets",
    seats: 6,
    preset: "",
    schedule: { kind: "manual" },
    options: {},
    ...presets.filter(({ name }) => name === USUAL_PRESET).map(following)[0],
    settings: {},
    takesSeat: true,
    wish: {},
  });
  return (
    <Page title="New game">
      <Loaded request={request}>
        {(presets) => (
          <Form
            initial={initial(presets)}
            action="Create the game"
            submit={async (plan) => route(await create(plan))}
          >
            {(form) => (
              <div class="page-split even">
                <div class="page-body">
                  <Basics form={form} />
                  {!form.value.isSolo && <Pace form={form} presets={presets} />}
                </div>
                {form.value.ruleset === "planets" ? (
                  <PlanetsSettings entry={settingsOf(form)} seats={form.value.seats} />
                ) : (
                  <EmpireSettings entry={settingsOf(form)} />
                )}
              </div>
            )}
          </Form>
        )}
      </Loaded>
    </Page>
  );
}

/** The settings are emptied whenever the ruleset changes, so they are always the chosen one's. */
function settingsOf<Settings>(form: Entry<Plan>): Entry<Settings> {
  return form.part("settings").as(form.value.settings as Settings);
}

function Basics({ form }: { form: Entry<Plan> }): VNode {
  const { ruleset, isSolo, takesSeat } = form.value;
  const choose = (ruleset: Ruleset): void =>
    form.change((plan) => ({ ...plan, ruleset, settings: {}, wish: {} }));
  return (
    <Card title="Game">
      <div class="row">
        <Segments label="Ruleset" choices={RULESETS} value={ruleset} onChange={choose} />
        <Segments label="Company" choices={COMPANY} {...form.field("isSolo")} />
      </div>
      <p class="muted">{RULESETS.find(({ value }) => value === ruleset)?.about}</p>
      <TextField label="Name" required {...form.field("name")} />
      <div class="columns">
        <NumberField
          label="Seats"
          min={1}
          max={30}
          hint="Bots take those that stay empty."
          {...form.field("seats")}
        />
        {ruleset === "planets" && (isSolo || takesSeat) && (
          <RaceField label="Your race" {...form.part("wish").field("race")} />
        )}
      </div>
      {!isSolo && <CheckField label="Take a seat myself" {...form.field("takesSeat")} />}
    </Card>
  );
}

function Pace({ form, presets }: { form: Entry<Plan>; presets: Schema<"Preset">[] }): VNode {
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
      <Fold title="Who may join, teams and time off">
        <OptionFields entry={form.part("options")} seats={form.value.seats} />
      </Fold>
    </Card>
  );
}
