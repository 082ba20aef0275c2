/** The theme, the e-mail address and the password. */
import type { VNode } from "preact";
import { api, ok, type Schema } from "../api/client";
import { refreshUser } from "../api/session";
import { ActionButton } from "../forms/ActionButton";
import { Form, FormButton } from "../forms/Form";
import { type Choice, Segments, TextField } from "../ui/fields";
import { Card } from "../ui/Page";
import { type Theme, theme } from "../ui/theme";
import { NewPasswordField, PasswordField } from "./passwords";

const THEMES: Choice<Theme>[] = [
  { value: "system", label: "As the device" },
  { value: "dark", label: "Dark" },
  { value: "light", label: "Light" },
];

export function Settings({ me }: { me: Schema<"User"> }): VNode {
  const setTheme = (chosen: Theme): void => {
    theme.value = chosen;
  };
  return (
    <div class="page-split even">
      <div class="page-body">
        <Card title="Theme" about="For this device.">
          <Segments label="Theme" choices={THEMES} value={theme.value} onChange={setTheme} />
        </Card>
        <Email me={me} />
      </div>
      <Card title="Password" about="A change logs out your other devices, and revokes your tokens.">
        <Form
          initial={{ password: "", new_password: "" }}
          action="Change the password"
          submit={(body) => ok(api.PUT("/v1/users/me/password", { body }))}
          done="Your password is changed."
          clears
        >
          {(form) => (
            <>
              <PasswordField label="Present password" {...form.field("password")} />
              <NewPasswordField {...form.field("new_password")} />
            </>
          )}
        </Form>
      </Card>
    </div>
  );
}

function Email({ me }: { me: Schema<"User"> }): VNode {
  return (
    <Card title="E-mail" about="A verified address gets notifications, and can reset your password.">
      {me.email && (
        <p class="row typed">
          <bdi>{me.email}</bdi>
          {me.email_verified ? (
            <span class="tag good">Verified</span>
          ) : (
            <span class="tag warn">Not verified</span>
          )}
        </p>
      )}
      <div class="row">
        {me.email && !me.email_verified && (
          <a class="button primary" href="/verify">
            Enter the code
          </a>
        )}
        <FormButton
          label={me.email ? "Change the address" : "Add an address"}
          initial={{ email: me.email ?? "", password: "" }}
          action="Save and send a code"
          submit={(body) => ok(api.PUT("/v1/users/me/email", { body })).then(refreshUser)}
        >
          {(form) => (
            <>
              <TextField
                label="Address"
                type="email"
                autocomplete="email"
                required
                {...form.field("email")}
              />
              <PasswordField {...form.field("password")} />
            </>
          )}
        </FormButton>
        {me.email && (
          <ActionButton
            label="Remove the address"
            warning="You get no more e-mail, and cannot reset a forgotten password by yourself."
            run={() => ok(api.DELETE("/v1/users/me/email")).then(refreshUser)}
          />
        )}
      </div>
    </Card>
  );
}
