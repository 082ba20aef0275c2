/** Going back to where one was, after logging in. */
import { useLocation } from "preact-iso";

export function logInAddress(next: string, entrance = "/login"): string {
  return next === "/" ? entrance : `${entrance}?${new URLSearchParams({ next })}`;
}

/** The page that `?next=` names. One of another site does not count. */
export function useOnward(): { next: string; go(): void } {
  const { query, route } = useLocation();
  const wished = query.next ?? "";
  const next = /^\/(?![/\\])\S*$/.test(wished) ? wished : "/";
  return { next, go: () => route(next, true) };
}
