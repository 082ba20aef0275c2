/** Which events go out by e-mail and to webhooks: in general, or in one game. */
import type { VNode } from "preact";
import { api, ok, type Schema } from "../api/client";
import { useRequest } from "../api/useRequest";
import { ActionButton } from "../forms/ActionButton";
import { Form } from "../forms/Form";
import { EVENT_NAMES } from "../social/events";
import { type Column, DataTable } from "../ui/DataTable";
import { CheckField } from "../ui/fields";
import { Loaded } from "../ui/Loaded";

type Kind = keyof typeof EVENT_NAMES;
type Choices = Schema<"NotificationChoices">;

const GENERAL = "/v1/users/me/notifications";
const CHANNELS = [
  ["email", "E-mail"],
  ["webhook", "Webhook"],
] as const;

export function NotificationChoices({ game, onSaved }: { game?: string; onSaved?(): void }): VNode {
  const params = game ? { path: { id: game } } : undefined;
  const stored = useRequest(() => ok(params ? api.GET(`${GENERAL}/{id}`, { params }) : api.GET(GENERAL)), []);
  const save = (body: Choices): Promise<unknown> =>
    ok(params ? api.PUT(`${GENERAL}/{id}`, { params, body }) : api.PUT(GENERAL, { body })).then(onSaved);
  const kinds = (Object.keys(EVENT_NAMES) as Kind[]).filter((kind) => !game || kind !== "announcement");
  const reset = params && (
    <ActionButton
      label="Use my general choices"
      run={() => ok(api.DELETE(`${GENERAL}/{id}`, { params })).then(onSaved)}
      done="Your general choices hold."
    />
  );
  return (
    <Loaded request={stored}>
      {(initial) => (
        <Form initial={initial} action="Save" submit={save} done="Your choices are saved." aside={reset}>
          {(form) => {
            const ticks = CHANNELS.map(([channel, label]): Column<Kind> => {
              const { value, onChange } = form.field(channel);
              const cell = (kind: Kind): VNode => (
                <CheckField
                  label={`${label}: ${EVENT_NAMES[kind]}`}
                  hideLabel
                  value={value.includes(kind)}
                  onChange={(isOn) =>
                    onChange(isOn ? [...value, kind] : value.filter((other) => other !== kind))
                  }
                />
              );
              return { label, cell };
            });
            const columns = [{ label: "When", cell: (kind: Kind) => EVENT_NAMES[kind] }, ...ticks];
            return <DataTable label="Events" rows={kinds} columns={columns} keyOf={(kind) => kind} />;
          }}
        </Form>
      )}
    </Loaded>
  );
}
