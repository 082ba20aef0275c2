/** Takes the code that proves an e-mail address. */
import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { api, ok, type Schema } from "../api/client";
import { refreshUser, user } from "../api/session";
import { Form } from "../forms/Form";
import { TextField } from "../ui/fields";
import { Page } from "../ui/Page";

export default function VerifyPage(): VNode {
  const { query, route } = useLocation();
  async function verify({ code }: Schema<"Verification">): Promise<void> {
    await ok(api.POST("/v1/email-verifications", { body: { code: code.trim() } }));
    await refreshUser();
    route(user.value ? "/account" : "/", true);
  }
  return (
    <Page title="Verify your address" narrow about="Enter the code that was mailed to you. It lasts a day.">
      <div class="card">
        <Form
          initial={{ code: query.code ?? "" }}
          action="Verify"
          submit={verify}
          done="Your address is verified."
        >
          {(form) => <TextField label="Code" autocomplete="one-time-code" required {...form.field("code")} />}
        </Form>
      </div>
    </Page>
  );
}
