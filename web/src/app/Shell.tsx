/** What surrounds every page but a board. On a phone, the main links are at the bottom. */
import { BookOpen, CircleUser, LayoutGrid, type LucideIcon, Plus, Shield, Users } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useLocation } from "preact-iso";
import { logInAddress, useOnward } from "../account/onward";
import { useEvents } from "../api/events";
import { user } from "../api/session";
import { tell } from "../social/events";
import { toast } from "../ui/toasts";
import "./Shell.css";

const ENTRANCES = ["/login", "/signup", "/reset"];

export function Shell({ children }: { children: ComponentChildren }): VNode {
  const { path, url } = useLocation();
  const { next } = useOnward();
  const onward = ENTRANCES.includes(path) ? next : url;
  const me = user.value;
  useEvents((notice) => notice && toast(tell(notice)));

  const link = (href: string, label: string, Icon: LucideIcon): VNode => (
    <a href={href} aria-current={`/${path.split("/")[1]}` === href ? "page" : undefined}>
      <Icon size={17} aria-hidden />
      {label}
    </a>
  );
  return (
    <div class="shell">
      <a class="button primary skip-link" href="#content">
        Skip to the content
      </a>
      <header class="shell-bar">
        <a class="shell-brand" href="/">
          <img src="/icon.svg" alt="" width="28" height="28" />
          Orrery
        </a>
        <nav class="shell-links" aria-label="Main">
          {link("/", me ? "My games" : "Home", LayoutGrid)}
          {link("/lobby", "Lobby", Users)}
          {me && link("/new", "New game", Plus)}
          {link("/manual", "Manual", BookOpen)}
          {me?.admin && link("/admin", "Admin", Shield)}
        </nav>
        {me ? (
          <a class="button quiet shell-user" href="/account">
            <CircleUser size={17} aria-hidden />
            <span class="unseen">Account of </span>
            <bdi class="clip">{me.username}</bdi>
          </a>
        ) : (
          <div class="row">
            <a class="button quiet" href={logInAddress(onward)}>
              Log in
            </a>
            <a class="button" href={logInAddress(onward, "/signup")}>
              Sign up
            </a>
          </div>
        )}
      </header>
      <main id="content" tabIndex={-1}>
        {children}
      </main>
      <footer class="shell-foot">
        <a href="/announcements">Announcements</a>
        <a href="/manual/hosting">Hosting a game</a>
        <a href="/docs">API reference</a>
        <a href="/licenses.txt">Licences</a>
      </footer>
    </div>
  );
}
