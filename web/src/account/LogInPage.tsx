/** Logs in, and goes on to the page that was asked for. */
import type { VNode } from "preact";
import { logIn } from "../api/session";
import { Form } from "../forms/Form";
import { TextField } from "../ui/fields";
import { Page } from "../ui/Page";
import { logInAddress, useOnward } from "./onward";
import { PasswordField } from "./passwords";

export default function LogInPage(): VNode {
  const { next, go } = useOnward();
  return (
    <Page title="Log in" narrow>
      <div class="card">
        <Form
          initial={{ username: "", password: "" }}
          action="Log in"
          submit={({ username, password }) => logIn({ username: username.trim(), password }).then(go)}
          aside={<a href={logInAddress(next, "/reset")}>I forgot my password</a>}
        >
          {(form) => (
            <>
              <TextField label="Username" autocomplete="username" required {...form.field("username")} />
              <PasswordField {...form.field("password")} />
            </>
          )}
        </Form>
      </div>
      <p class="muted">
        New here? <a href={logInAddress(next, "/signup")}>Make an account</a>.
      </p>
    </Page>
  );
}
