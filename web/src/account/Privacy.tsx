/** Blocked players, the export of one's data, and the end of the account. */
import { Download } from "lucide-preact";
import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { api, ok, type Schema } from "../api/client";
import { refreshUser } from "../api/session";
import { ActionButton } from "../forms/ActionButton";
import { Form, FormButton } from "../forms/Form";
import { discardShelvedDrafts } from "../play/shelf";
import { PlayerLink } from "../social/PlayerLink";
import { useBlocks } from "../social/useBlocks";
import { TextField } from "../ui/fields";
import { Card } from "../ui/Page";
import { PasswordField } from "./passwords";

export function Privacy(): VNode {
  const { route } = useLocation();
  const { blocked, setBlocked } = useBlocks();
  async function erase(body: Schema<"Farewell">): Promise<void> {
    await ok(api.DELETE("/v1/users/me", { body }));
    discardShelvedDrafts();
    await refreshUser();
    route("/");
  }
  return (
    <div class="page-split even">
      <Card
        title="Blocked players"
        about="They cannot write to you or invite you, and you do not see their public messages."
      >
        <ul class="lines">
          {blocked.map((name) => (
            <li key={name}>
              <div class="grow">
                <PlayerLink name={name} />
              </div>
              <ActionButton label="Unblock" run={() => setBlocked(name, false)} />
            </li>
          ))}
        </ul>
        <Form
          initial={{ username: "" }}
          action="Block"
          submit={({ username }) => setBlocked(username.trim(), true)}
          clears
        >
          {(form) => <TextField label="Username" required {...form.field("username")} />}
        </Form>
      </Card>
      <Card title="Your data" about="Your account, your messages and your orders.">
        <div class="row">
          <a class="button" href="/v1/users/me/export" download="orrery-account.json">
            <Download size={16} aria-hidden />
            Export as JSON
          </a>
          <FormButton
            label="Delete the account"
            danger
            initial={{ password: "" }}
            action="Delete it for good"
            submit={erase}
            done="Your account is deleted."
          >
            {(form) => (
              <>
                <p>
                  You resign every seat, your games against bots are deleted, and your name becomes free. Your
                  orders and messages stay with their games, without your name. This cannot be undone.
                </p>
                <PasswordField {...form.field("password")} />
              </>
            )}
          </FormButton>
        </div>
      </Card>
    </div>
  );
}
