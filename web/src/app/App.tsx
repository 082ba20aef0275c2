import type { VNode } from "preact";
import { LocationProvider, lazy, Route, Router } from "preact-iso";
import { refreshUser } from "../api/session";
import { useRequest } from "../api/useRequest";
import { Confirmation } from "../ui/Dialog";
import { Empty, Loaded } from "../ui/Loaded";
import { Toasts } from "../ui/toasts";
import "../ui/theme";

const PlayPage = lazy(() => import("../play/PlayPage"));

export function App(): VNode {
  const session = useRequest(() => refreshUser().then(() => true), []);
  return (
    <LocationProvider>
      <Loaded request={session}>
        {() => (
          <Router>
            <Route path="/games/:id/play" component={PlayPage} />
            <Route default component={() => <Empty>There is no such page.</Empty>} />
          </Router>
        )}
      </Loaded>
      <Confirmation />
      <Toasts />
    </LocationProvider>
  );
}
