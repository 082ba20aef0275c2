/** Finding, banning and promoting users. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, ok, type Schema } from "../api/client";
import { usePages } from "../api/usePages";
import { ActionButton } from "../forms/ActionButton";
import { FormButton } from "../forms/Form";
import { PlayerLink } from "../social/PlayerLink";
import { type Choice, SelectField, TextField } from "../ui/fields";
import { moment } from "../ui/format";
import { Paged } from "../ui/Paged";
import { useSettled } from "../ui/useSettled";

const USER = "/v1/admin/users/{username}";
const EVERYONE = {};
const KINDS: Choice<{ banned?: boolean; admin?: boolean }>[] = [
  { value: EVERYONE, label: "Everyone" },
  { value: { admin: true }, label: "Admins" },
  { value: { banned: true }, label: "Banned" },
];

export function Users(): VNode {
  const [typed, setTyped] = useState("");
  const [kind, setKind] = useState(EVERYONE);
  const search = useSettled(typed.trim() || undefined);
  const pages = usePages(
    (cursor) => api.GET("/v1/admin/users", { params: { query: { ...kind, search, cursor, limit: 20 } } }),
    [search, kind],
  );
  return (
    <>
      <search class="columns">
        <TextField label="Find a user" type="search" value={typed} onChange={setTyped} />
        <SelectField label="Show" choices={KINDS} value={kind} onChange={setKind} />
      </search>
      <Paged pages={pages} items={(page) => page.users} empty="No user fits.">
        {(users) => (
          <ul class="lines card">
            {users.map((account) => (
              <UserLine key={account.id} account={account} reload={pages.reload} />
            ))}
          </ul>
        )}
      </Paged>
    </>
  );
}

function UserLine({ account, reload }: { account: Schema<"Account">; reload(): Promise<void> }): VNode {
  const { username, admin, email, ban_reason } = account;
  const params = { path: { username } };
  return (
    <li>
      <div class="grow">
        <PlayerLink name={username} /> {admin && <span class="tag info">Admin</span>}
        <small>
          Since {moment(account.created_at)}
          {email && ` · ${email}${account.email_verified ? "" : " (not verified)"}`}
        </small>
        {ban_reason !== null && <small class="bad">Banned: {ban_reason}</small>}
      </div>
      <div class="row">
        {admin ? (
          <ActionButton
            label="Demote"
            warning="They lose an admin's powers."
            run={() => ok(api.DELETE(`${USER}/admin`, { params })).then(reload)}
          />
        ) : (
          <ActionButton
            label="Promote"
            warning="They can then ban users, and rewind or delete any game."
            run={() => ok(api.PUT(`${USER}/admin`, { params })).then(reload)}
          />
        )}
        {ban_reason === null ? (
          <BanButton username={username} reload={reload} />
        ) : (
          <ActionButton
            label="Lift the ban"
            run={() => ok(api.DELETE(`${USER}/ban`, { params })).then(reload)}
          />
        )}
      </div>
    </li>
  );
}

export function BanButton({ username, reload }: { username: string; reload(): Promise<void> }): VNode {
  return (
    <FormButton
      label="Ban"
      title={`Ban ${username}`}
      danger
      initial={{ reason: "" }}
      action="Ban the user"
      submit={(body) => ok(api.PUT(`${USER}/ban`, { params: { path: { username } }, body })).then(reload)}
      done="The user is banned."
    >
      {(form) => (
        <TextField
          label="Reason"
          hint="They read it when they try to log in."
          required
          {...form.field("reason")}
        />
      )}
    </FormButton>
  );
}
