/** A new password for one that is forgotten. */
import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { api, ok, type Schema } from "../api/client";
import { refreshUser } from "../api/session";
import { Form } from "../forms/Form";
import { TextField } from "../ui/fields";
import { Card, Page } from "../ui/Page";
import { logInAddress, useOnward } from "./onward";
import { NewPasswordField } from "./passwords";

export default function ResetPage(): VNode {
  const { query, route } = useLocation();
  const { next } = useOnward();
  async function reset(body: Schema<"PasswordReset">): Promise<void> {
    await ok(api.POST("/v1/password-resets/confirm", { body: { ...body, code: body.code.trim() } }));
    await refreshUser();
    route(logInAddress(next), true);
  }
  return (
    <Page title="Reset your password" narrow>
      {!query.code && (
        <Card title="Ask for a code" about="Without a verified address, ask the server's operator for one.">
          <Form
            initial={{ account: "" }}
            action="Send a code"
            submit={({ account }) =>
              ok(api.POST("/v1/password-resets", { body: { account: account.trim() } }))
            }
            done="If that account has a verified address, a code is on its way."
          >
            {(form) => <TextField label="Username or e-mail" required {...form.field("account")} />}
          </Form>
        </Card>
      )}
      <Card title="Use the code" about="It lasts an hour. All your devices and tokens are logged out.">
        <Form
          initial={{ code: query.code ?? "", new_password: "" }}
          action="Set the password"
          submit={reset}
          done="The password is set. Log in with it."
        >
          {(form) => (
            <>
              <TextField label="Code" autocomplete="one-time-code" required {...form.field("code")} />
              <NewPasswordField {...form.field("new_password")} />
            </>
          )}
        </Form>
      </Card>
    </Page>
  );
}
