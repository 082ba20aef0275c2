/** What the admins have told everyone. */
import { Megaphone, X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { api, type Schema } from "../api/client";
import { useEvents } from "../api/events";
import { type Pages, usePages } from "../api/usePages";
import { IconButton } from "../ui/Button";
import { moment } from "../ui/format";
import { Paged } from "../ui/Paged";
import { remembered } from "../ui/remembered";
import "./social.css";

type Announcement = Schema<"Announcement">;

const readUpTo = remembered("announcements-read", 0);

export function useAnnouncements(): Pages<Schema<"AnnouncementPage">> {
  const pages = usePages((cursor) => api.GET("/v1/announcements", { params: { query: { cursor } } }), []);
  useEvents((notice) => notice?.kind === "announcement" && pages.reload());
  return pages;
}

export function AnnouncementList(props: {
  pages: Pages<Schema<"AnnouncementPage">>;
  action?(announcement: Announcement): ComponentChildren;
}): VNode {
  return (
    <Paged pages={props.pages} items={(page) => page.announcements} empty="There are no announcements.">
      {(announcements) => (
        <ul class="lines card">
          {announcements.map((announcement) => (
            <li key={announcement.id}>
              <div class="grow">
                <small>{moment(announcement.created_at)}</small>
                <p class="typed" dir="auto">
                  {announcement.text}
                </p>
              </div>
              {props.action?.(announcement)}
            </li>
          ))}
        </ul>
      )}
    </Paged>
  );
}

/** The newest one, until it is dismissed on this device. */
export function NewestAnnouncement(): VNode | null {
  const newest = useAnnouncements().value?.[0]?.announcements[0];
  if (!newest || Date.parse(newest.created_at) <= readUpTo.value) return null;
  const dismiss = (): void => {
    readUpTo.value = Date.parse(newest.created_at);
  };
  return (
    <aside class="notice info announcement" aria-label="Announcement">
      <Megaphone size={16} aria-hidden />
      <p class="typed grow" dir="auto">
        {newest.text}
      </p>
      <IconButton icon={X} label="Dismiss" onClick={dismiss} />
    </aside>
  );
}
