/** A component whose code is fetched when it is first shown. */
import type { FunctionComponent, VNode } from "preact";
import { useRequest } from "../api/useRequest";
import { Button } from "./Button";
import { Spinner } from "./Loaded";

export function deferred<Props extends object>(
  load: () => Promise<{ default: FunctionComponent<Props> }>,
): FunctionComponent<Props> {
  let Loaded: FunctionComponent<Props> | undefined;
  return function Deferred(props: Props): VNode {
    const { error } = useRequest(async () => {
      Loaded ??= (await load()).default;
    }, []);
    if (Loaded) return <Loaded {...props} />;
    if (error === undefined) return <Spinner />;
    // A browser does not ask again for a module that it has failed to get.
    return (
      <div class="empty" role="alert">
        <p>This part of Orrery could not be loaded. Check your connection.</p>
        <Button onClick={() => location.reload()}>Reload</Button>
      </div>
    );
  };
}
