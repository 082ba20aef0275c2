import type { VNode } from "preact";
import { Page } from "../app/Page";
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
