/** The tabs of a user's account, and logging out. */
import { LogOut } from "lucide-preact";
import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { logOut, user } from "../api/session";
import { ActionButton } from "../forms/ActionButton";
import { discardShelvedDrafts, hasShelvedDrafts } from "../play/shelf";
import { PlayerLink } from "../social/PlayerLink";
import { confirm } from "../ui/Dialog";
import { Card, Page, Tabs } from "../ui/Page";
import { NotificationChoices } from "./NotificationChoices";
import { Privacy } from "./Privacy";
import { Settings } from "./Settings";
import { Tokens } from "./Tokens";
import { Webhooks } from "./Webhooks";

const LOSE_DRAFTS = {
  title: "Log out and lose orders?",
  text: "This device has orders that the server has not got. To keep them, open their game first.",
  action: "Discard and log out",
  danger: true,
};

export default function AccountPage(): VNode | null {
  const { route } = useLocation();
  const me = user.value;
  if (!me) return null;
  async function leave(): Promise<void> {
    if (hasShelvedDrafts() && !(await confirm(LOSE_DRAFTS))) return;
    await logOut();
    discardShelvedDrafts();
    route("/");
  }
  const notifications = (
    <div class="page-split even">
      <Card title="What you are told" about="Each game's page can set this for that game alone.">
        <NotificationChoices />
      </Card>
      <Webhooks />
    </div>
  );
  return (
    <Page
      title="Account"
      about={
        <>
          Logged in as <PlayerLink name={me.username} />
        </>
      }
      actions={<ActionButton label="Log out" icon={LogOut} run={leave} />}
    >
      <Tabs
        base="/account"
        tabs={[
          { id: "", label: "Settings", content: <Settings me={me} /> },
          { id: "notifications", label: "Notifications", content: notifications },
          { id: "tokens", label: "Tokens", content: <Tokens /> },
          { id: "privacy", label: "Privacy", content: <Privacy /> },
        ]}
      />
    </Page>
  );
}
