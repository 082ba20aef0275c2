/** The tabs of the admins' page. */
import type { VNode } from "preact";
import { user } from "../api/session";
import { Page, Tabs } from "../ui/Page";
import { Audit } from "./Audit";
import { Games } from "./Games";
import { Announcing, Inviting } from "./Outreach";
import { Reports } from "./Reports";
import { Scheduler } from "./Scheduler";
import { Users } from "./Users";

export default function AdminPage(): VNode {
  if (!user.value?.admin)
    return <Page title="For admins only" narrow about="Your account is not an admin's." />;
  return (
    <Page title="Admin">
      <Tabs
        base="/admin"
        tabs={[
          { id: "", label: "Scheduler", content: <Scheduler /> },
          { id: "users", label: "Users", content: <Users /> },
          { id: "games", label: "Games", content: <Games /> },
          { id: "reports", label: "Reports", content: <Reports /> },
          { id: "announcements", label: "Announcements", content: <Announcing /> },
          { id: "invitations", label: "Invitations", content: <Inviting /> },
          { id: "audit", label: "Audit", content: <Audit /> },
        ]}
      />
    </Page>
  );
}
