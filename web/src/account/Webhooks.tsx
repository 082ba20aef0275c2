/** Adding, testing and removing a user's webhooks. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, ok, type Schema } from "../api/client";
import { useFresh } from "../api/useFresh";
import { useRequest } from "../api/useRequest";
import { ActionButton } from "../forms/ActionButton";
import { Form } from "../forms/Form";
import { TextField } from "../ui/fields";
import { Loaded } from "../ui/Loaded";
import { Card, Copyable } from "../ui/Page";

const PATH = "/v1/users/me/webhooks";
const POLL_MS = 5000;

export function Webhooks(): VNode {
  const list = useRequest(() => ok(api.GET(PATH)), []);
  useFresh(list.reload, POLL_MS);
  const [secret, setSecret] = useState<string>();
  async function add(body: Schema<"NewWebhook">): Promise<void> {
    setSecret((await ok(api.POST(PATH, { body }))).secret);
    await list.reload();
  }
  const line = ({ id, url, last_error }: Schema<"Webhook">): VNode => {
    const params = { path: { webhook: id } };
    return (
      <li key={id}>
        <div class="grow">
          {url}
          {last_error && <small class="bad">The last call failed: {last_error}</small>}
        </div>
        <ActionButton
          label="Test"
          run={() => ok(api.POST(`${PATH}/{webhook}/test`, { params, body: {} }))}
          done="A test is on its way."
        />
        <ActionButton
          label="Remove"
          look="danger"
          run={() => ok(api.DELETE(`${PATH}/{webhook}`, { params })).then(list.reload)}
        />
      </li>
    );
  };
  return (
    <Card title="Webhooks" about="Your events, sent to a Discord or Slack channel or to a program of yours.">
      <Loaded request={list}>{({ webhooks }) => <ul class="lines">{webhooks.map(line)}</ul>}</Loaded>
      {secret && (
        <>
          <p>A program can check the calls' signatures with this secret. It is shown only now.</p>
          <Copyable label="Secret" text={secret} />
        </>
      )}
      <Form initial={{ url: "" }} action="Add the webhook" submit={add} clears>
        {(form) => <TextField label="URL" type="url" required {...form.field("url")} />}
      </Form>
    </Card>
  );
}
