/** Signs up, and goes on to the page that was asked for. */
import type { VNode } from "preact";
import { Page } from "../ui/Page";
import { useOnward } from "./onward";
import { SignUpForm } from "./SignUpForm";

export default function SignUpPage(): VNode {
  const { go } = useOnward();
  return (
    <Page title="Sign up" narrow>
      <div class="card">
        <SignUpForm action="Sign up" onward={go} />
      </div>
    </Page>
  );
}
