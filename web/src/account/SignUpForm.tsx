/** Makes an account and logs it in. It asks for an invitation's code only once the server has. */
import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { api, ok } from "../api/client";
import { logIn } from "../api/session";
import { Form } from "../forms/Form";
import { TextField } from "../ui/fields";
import { logInAddress, useOnward } from "./onward";
import { NewPasswordField } from "./passwords";

const BLANK = { username: "", password: "", email: "", invitation: "" };

export function SignUpForm({ action, onward }: { action: string; onward(): unknown }): VNode {
  const { query } = useLocation();
  const { next } = useOnward();
  async function signUp({ username, password, email, invitation }: typeof BLANK): Promise<void> {
    const credentials = { username: username.trim(), password };
    const body = { ...credentials, email: email || null, invitation: invitation.trim() || null };
    await ok(api.POST("/v1/users", { body }));
    await logIn(credentials);
    await onward();
  }
  return (
    <Form
      initial={{ ...BLANK, invitation: query.invitation ?? "" }}
      action={action}
      submit={signUp}
      aside={<a href={logInAddress(next)}>I have an account</a>}
    >
      {(form) => {
        const invitation = form.field("invitation");
        return (
          <>
            <TextField
              label="Username"
              autocomplete="username"
              hint="Other players see it. One word, of letters and digits."
              required
              {...form.field("username")}
            />
            <NewPasswordField label="Password" {...form.field("password")} />
            <TextField
              label="E-mail (optional)"
              type="email"
              autocomplete="email"
              hint="For reminders, and to reset a forgotten password."
              {...form.field("email")}
            />
            {(invitation.value || invitation.error) && <TextField label="Invitation code" {...invitation} />}
          </>
        );
      }}
    </Form>
  );
}
