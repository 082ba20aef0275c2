/** Which page each address shows, and who may see it. */
import type { ComponentChildren, FunctionComponent, VNode } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import { LocationProvider, Route, Router, useLocation } from "preact-iso";
import { logInAddress } from "../account/onward";
import { refreshUser, user } from "../api/session";
import { useRequest } from "../api/useRequest";
import { awaitedGame } from "../games/QuickStart";
import { Button } from "../ui/Button";
import { Confirmation } from "../ui/Dialog";
import { deferred } from "../ui/deferred";
import { Spinner } from "../ui/Loaded";
import { NotFound, Page } from "../ui/Page";
import { Toasts } from "../ui/toasts";
import { FrontPage } from "./FrontPage";
import { Shell } from "./Shell";
import { reloadIfOutdated } from "./upgrades";
import "../ui/theme";

/** Links to anything but the server's own pages. */
const CLIENT_LINKS = /^(?!\/(docs|licenses\.txt|openapi\.json|v1)([/?#]|$))/;
const BOARD = /^\/games\/[^/]+\/play$/;
const RECONNECT_MS = 5000;

const MyGames = deferred(() => import("../games/MyGames"));
const PlayPage = deferred(() => import("../play/PlayPage"));
const PlayOwnSeat = forUsers(PlayPage);

const PAGES: Record<string, FunctionComponent> = {
  "/": () => (user.value && !awaitedGame.value ? <MyGames /> : <FrontPage />),
  "/login": deferred(() => import("../account/LogInPage")),
  "/signup": deferred(() => import("../account/SignUpPage")),
  "/reset": deferred(() => import("../account/ResetPage")),
  "/verify": deferred(() => import("../account/VerifyPage")),
  "/account/:tab?": forUsers(deferred(() => import("../account/AccountPage"))),
  "/lobby": deferred(() => import("../games/Lobby")),
  "/new": forUsers(deferred(() => import("../games/create/NewGamePage"))),
  "/new/import": forUsers(deferred(() => import("../games/create/ImportPage"))),
  "/games/:id/:tab?": deferred(() => import("../games/page/GamePage")),
  "/players/:username": deferred(() => import("../social/ProfilePage")),
  "/announcements": deferred(() => import("../social/AnnouncementsPage")),
  "/manual/:page*": deferred(() => import("../manual/ManualPage")),
  "/admin/:tab?": forUsers(deferred(() => import("../admin/AdminPage"))),
};

/** Sends a visitor to log in, and back afterwards. */
function forUsers(Content: FunctionComponent): FunctionComponent {
  return function ForUsers(): VNode | null {
    const { url, route } = useLocation();
    const id = user.value?.id;
    useLayoutEffect(() => {
      if (!id) route(logInAddress(url), true);
    }, [id]);
    return id ? <Content key={id} /> : null;
  };
}

/** Looking through a seat of a finished game takes no account. */
function Board(): VNode {
  return useLocation().query.seat ? <PlayPage /> : <PlayOwnSeat />;
}

function Pages(): VNode {
  const { path } = useLocation();
  const lastPath = useRef(path);
  useLayoutEffect(() => {
    if (lastPath.current === path) return;
    lastPath.current = path;
    reloadIfOutdated();
    document.getElementById("content")?.focus({ preventScroll: true });
  }, [path]);

  if (BOARD.test(path)) {
    return (
      <Boundary>
        <Router>
          <Route path="/games/:id/play" component={Board} />
          <Route default component={NotFound} />
        </Router>
      </Boundary>
    );
  }
  const routes = Object.entries(PAGES).map(([path, page]) => (
    <Route key={path} path={path} component={page} />
  ));
  return (
    <Shell>
      <Boundary>
        <Router>{[...routes, <Route key="none" default component={NotFound} />]}</Router>
      </Boundary>
    </Shell>
  );
}

/** Keeps a fault in one page from leaving a blank screen. */
function Boundary({ children }: { children: ComponentChildren }): VNode {
  const [error, forget] = useErrorBoundary((thrown) => reportError(thrown));
  const { path } = useLocation();
  useEffect(() => forget, [path]);
  if (!error) return <>{children}</>;
  return (
    <Page
      title="This page has failed"
      narrow
      about="Your orders are safe, also those that were not yet sent."
    >
      <code class="notice bad typed">{`${error}`}</code>
      <div class="row">
        <Button look="primary" onClick={() => location.reload()}>
          Reload
        </Button>
        <a href="/">Go to the front page</a>
      </div>
    </Page>
  );
}

function Unreachable({ retry }: { retry(): void }): VNode {
  useEffect(() => {
    const timer = setInterval(retry, RECONNECT_MS);
    addEventListener("online", retry);
    return () => {
      clearInterval(timer);
      removeEventListener("online", retry);
    };
  }, [retry]);
  return (
    <main>
      <Page title={navigator.onLine ? "The server does not answer" : "You are offline"} narrow>
        <p class="muted">
          Orrery goes on by itself when the connection is back. Orders that were not yet sent are kept on this
          device, and are sent when you open their game.
        </p>
        <div class="row">
          <Button onClick={retry}>Try now</Button>
        </div>
      </Page>
    </main>
  );
}

export function App(): VNode {
  const session = useRequest(() => refreshUser().then(() => true), []);
  const waiting = session.error ? <Unreachable retry={session.reload} /> : <Spinner />;
  return (
    <LocationProvider scope={CLIENT_LINKS}>
      {session.value ? <Pages /> : waiting}
      <Confirmation />
      <Toasts />
    </LocationProvider>
  );
}
