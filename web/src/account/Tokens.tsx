/** Logins, and tokens for bots and scripts. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, ok, type Schema } from "../api/client";
import { useRequest } from "../api/useRequest";
import { ActionButton } from "../forms/ActionButton";
import { Form } from "../forms/Form";
import { readUnfinished } from "../games/lists";
import { SelectField, TextField } from "../ui/fields";
import { moment } from "../ui/format";
import { Loaded } from "../ui/Loaded";
import { Card, Copyable } from "../ui/Page";

export function Tokens(): VNode {
  const list = useRequest(() => ok(api.GET("/v1/tokens")), []);
  const games = useRequest(readUnfinished, []).value ?? [];
  const [made, setMade] = useState<string>();
  async function make(body: Schema<"TokenRequest">): Promise<void> {
    setMade((await ok(api.POST("/v1/tokens/named", { body }))).token);
    await list.reload();
  }
  const line = ({ id, name, game, current, created_at }: Schema<"Token">): VNode => (
    <li key={id}>
      <div class="grow">
        <bdi>{name ?? "A login"}</bdi>
        <small>
          {moment(created_at)} {game && <a href={`/games/${game}`}>for one game</a>}
        </small>
      </div>
      {current ? (
        <span class="tag good">This device</span>
      ) : (
        <ActionButton
          label="Revoke"
          look="danger"
          warning="Whatever uses this token stops working at once."
          run={() =>
            ok(api.DELETE("/v1/tokens/{token}", { params: { path: { token: id } } })).then(list.reload)
          }
        />
      )}
    </li>
  );
  const scopes = [
    { value: null, label: "Everything that you can do" },
    ...games.map(({ id, name }) => ({ value: id, label: name })),
  ];
  return (
    <div class="page-split">
      <Card title="Logins and tokens" about="Each lasts until it is revoked.">
        <Loaded request={list}>{({ tokens }) => <ul class="lines">{tokens.map(line)}</ul>}</Loaded>
      </Card>
      <Card title="New token" about="A bot or a script sends it as “Authorization: Bearer …”.">
        <Form<Schema<"TokenRequest">>
          initial={{ name: "", game: null }}
          action="Make the token"
          submit={make}
          clears
        >
          {(form) => (
            <>
              <TextField label="Name" required {...form.field("name")} />
              <SelectField<string | null | undefined>
                label="Good for"
                choices={scopes}
                {...form.field("game")}
              />
            </>
          )}
        </Form>
        {made && (
          <>
            <p>Copy it now. It is never shown again.</p>
            <Copyable label="Token" text={made} />
          </>
        )}
      </Card>
    </div>
  );
}
