/** The user's events, live. */
import { computed, effect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Schema } from "./client";
import { user } from "./session";

type Notice = Schema<"Notice">;
/** Without a notice: some may have been missed, so look again. */
type Listener = (notice?: Notice) => void;

const KINDS: Record<Notice["kind"], true> = {
  announcement: true,
  deadline_near: true,
  game_deleted: true,
  game_ended: true,
  game_halted: true,
  game_paused: true,
  game_resumed: true,
  game_rewound: true,
  game_started: true,
  invitation: true,
  message: true,
  seat_at_risk: true,
  seat_lost: true,
  test: true,
  turn_ready: true,
};
const REOPEN_MS = 5000;

const listeners = new Set<Listener>();
const userId = computed(() => user.value?.id);

function tell(notice?: Notice): void {
  for (const listener of listeners) listener(notice);
}

/** Over HTTP/1.1 a browser has six connections for all its tabs, so only those in sight listen. */
function listen(): () => void {
  let source: EventSource | undefined;
  let timer: number | undefined;
  const close = (): void => {
    source?.close();
    clearTimeout(timer);
  };
  const open = (): void => {
    close();
    if (document.hidden) return;
    source = new EventSource("/v1/events");
    source.onopen = () => tell();
    // The browser tries again by itself, but not after an answer such as 503.
    source.onerror = () => {
      if (source?.readyState === EventSource.CLOSED) timer = window.setTimeout(open, REOPEN_MS);
    };
    for (const kind of Object.keys(KINDS))
      source.addEventListener(kind, ({ data }) => tell(JSON.parse(data)));
  };
  open();
  document.addEventListener("visibilitychange", open);
  return () => {
    close();
    document.removeEventListener("visibilitychange", open);
  };
}

effect(() => (userId.value ? listen() : undefined));

export function useEvents(listener: Listener): void {
  const latest = useRef(listener);
  latest.current = listener;
  useEffect(() => {
    const relay: Listener = (notice) => latest.current(notice);
    listeners.add(relay);
    return () => listeners.delete(relay);
  }, []);
}
