/** All the admins' announcements. */
import type { VNode } from "preact";
import { Page } from "../ui/Page";
import { AnnouncementList, useAnnouncements } from "./Announcements";

export default function AnnouncementsPage(): VNode {
  const pages = useAnnouncements();
  return (
    <Page title="Announcements">
      <AnnouncementList pages={pages} />
    </Page>
  );
}
