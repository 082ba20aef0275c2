/** Announcements to all users, and invitations to new ones. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, ok, type Schema } from "../api/client";
import { ActionButton } from "../forms/ActionButton";
import { Form } from "../forms/Form";
import { AnnouncementList, useAnnouncements } from "../social/Announcements";
import { TextField } from "../ui/fields";
import { moment } from "../ui/format";
import { Card, Copyable } from "../ui/Page";

export function Announcing(): VNode {
  const pages = useAnnouncements();
  const withdraw = (announcement: string): Promise<void> =>
    ok(api.DELETE("/v1/admin/announcements/{announcement}", { params: { path: { announcement } } })).then(
      pages.reload,
    );
  return (
    <>
      <Card title="Tell everyone" about="It also goes out by e-mail and to webhooks, to those who want that.">
        <Form
          initial={{ text: "" }}
          action="Announce"
          submit={(body) => ok(api.POST("/v1/admin/announcements", { body })).then(pages.reload)}
          clears
        >
          {(form) => <TextField label="Text" rows={3} required {...form.field("text")} />}
        </Form>
      </Card>
      <AnnouncementList
        pages={pages}
        action={({ id }) => <ActionButton label="Withdraw" run={() => withdraw(id)} />}
      />
    </>
  );
}

export function Inviting(): VNode {
  const [codes, setCodes] = useState<Schema<"Code">[]>([]);
  const make = async (): Promise<void> =>
    setCodes([await ok(api.POST("/v1/admin/invitations", { body: {} })), ...codes]);
  return (
    <Card
      title="Invitations to sign up"
      about="For a server that asks newcomers for a code. Each link works once, and is shown only now."
    >
      <div class="row">
        <ActionButton label="Make an invitation" look="primary" run={make} />
      </div>
      {codes.map(({ code, expires_at }) => (
        <div key={code} class="stack tight">
          <Copyable
            label="Invitation"
            text={`${location.origin}/signup?${new URLSearchParams({ invitation: code })}`}
          />
          <small>Good until {moment(expires_at)}</small>
        </div>
      ))}
    </Card>
  );
}
