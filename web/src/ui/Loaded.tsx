/** What stands in for content that is loading, has failed or is empty. */
import type { ComponentChildren, VNode } from "preact";
import { explain } from "../api/client";
import type { Request } from "../api/useRequest";
import { Button } from "./Button";
import "./Loaded.css";

/** Shows what a request brought, or else that it is under way or why it failed. */
export function Loaded<Value>(props: {
  request: Request<Value>;
  children(value: Value): ComponentChildren;
}): VNode {
  const { value, error, reload } = props.request;
  if (value !== undefined) return <>{props.children(value)}</>;
  if (error === undefined) return <Spinner />;
  return (
    <div class="empty" role="alert">
      <p>{explain(error)}</p>
      <Button onClick={reload}>Try again</Button>
    </div>
  );
}

export function Spinner(): VNode {
  return <div class="spinner" role="progressbar" aria-label="Loading" />;
}

/** Stands where a list has nothing in it. */
export function Empty({ children }: { children: ComponentChildren }): VNode {
  return <div class="empty">{children}</div>;
}
