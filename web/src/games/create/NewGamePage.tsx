/** Creates a game for people, or starts one against bots. */
import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { api, ok, type Schema } from "../../api/client";
import type { Ruleset } from "../../api/documents";
import { user } from "../../api/session";
import type { Entry } from "../../forms/Entry";
import { Form } from "../../forms/Form";
import { CheckField, NumberField, Segments, TextField } from "../../ui/fields";
import { Loaded } from "../../ui/Loaded";
import { Card, Page } from "../../ui/Page";
import { attempt } from "../../ui/toasts";
import { RaceField } from "../RaceField";
import { RULESETS } from "../rulesets";
import { optionsFor, settingsFor } from "./choices";
import { EmpireSettings } from "./EmpireSettings";
import { PlanetsSettings } from "./PlanetsSettings";
import { type Terms, TermsCard, usePresets, usualTerms } from "./TermsCard";
import "./create.css";

interface Plan extends Terms {
  isSolo: boolean;
  name: string;
  ruleset: Ruleset;
  seats: number;

  settings: Schema<"Settings">;
  takesSeat: boolean;
  wish: Schema<"PlanetsWish">;
}

const COMPANY = [
  { value: false, label: "With people" },
  { value: true, label: "Against bots" },
];

/** Gives the address to go on to. */
async function create(plan: Plan): Promise<string> {
  const { name, ruleset, seats, schedule, wish } = plan;
  const settings = settingsFor(seats, plan.settings as Schema<"PlanetsSettings">);
  const options = optionsFor(seats, plan.options);
  const common = { name, ruleset, seats, settings };
  // Where the settings give the seats their races, a race is had by taking its seat.
  const fixed = wish.race ? (settings.races?.indexOf(wish.race) ?? -1) : -1;
  const seat = fixed < 0 ? undefined : fixed + 1;
  if (plan.isSolo)
    return `/games/${(await ok(api.POST("/v1/solo-games", { body: { ...common, seat, wish } }))).id}/play`;
  const { id } = await ok(api.POST("/v1/games", { body: { ...common, schedule, options } }));
  // The game exists by now, so a failure here must not lead to a second.
  if (plan.takesSeat)
    await attempt(() =>
      ok(api.POST("/v1/games/{id}/seats", { params: { path: { id } }, body: { ...wish, seat } })),
    );
  return `/games/${id}`;
}

export default function NewGamePage(): VNode {
  const { query, route } = useLocation();
  const request = usePresets();
  const initial = (presets: Schema<"Preset">[]): Plan => ({
    isSolo: query.against === "bots",
    name: `${user.value?.username}'s game`,
    ruleset: "planets",
    seats: 6,
    ...usualTerms(presets),
    settings: {},
    takesSeat: true,
    wish: {},
  });
  return (
    <Page
      title="New game"
      about={
        <>
          Or go on with a game that runs elsewhere: <a href="/new/import">import it from PHost</a>.
        </>
      }
    >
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
                  {!form.value.isSolo && (
                    <TermsCard form={form.as<Terms>(form.value)} presets={presets} seats={form.value.seats} />
                  )}
                </div>
                {form.value.ruleset === "planets" ? (
                  <PlanetsSettings
                    entry={settingsOf(form)}
                    seats={form.value.seats}
                    setSeats={(seats) => form.part("seats").set(seats)}
                  />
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
