/** Reloads at each event, or each of one game. It also polls, since no event tells who has joined or is ready. */
import { useEffect } from "preact/hooks";
import { useEvents } from "./events";

export function useFresh(reload: () => void, pollMs: number, game?: string): void {
  useEvents((notice) => {
    if (!notice || !game || notice.game?.id === game) reload();
  });
  useEffect(() => {
    const timer = setInterval(() => document.hidden || reload(), pollMs);
    return () => clearInterval(timer);
  }, [reload, pollMs]);
}
