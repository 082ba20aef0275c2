/** A game's messages, live, and how many of them this device has not shown yet. */
import { api, type Schema } from "../api/client";
import { useEvents } from "../api/events";
import { user } from "../api/session";
import { type Pages, usePages } from "../api/usePages";
import { remembered } from "../ui/remembered";

export interface Inbox {
  pages: Pages<Schema<"MessagePage">>;
  unread: number;
  /** The number of the newest message that was shown. */
  readUpTo: number;
  markRead(): void;
}

const NO_MESSAGES = { data: { messages: [], next_cursor: null }, response: new Response() };
const read = remembered<Record<string, number>>("messages-read", {});

export function hasInbox(game: Schema<"Game">): boolean {
  return game.turn > 0 && (Boolean(game.you) || game.status === "finished");
}

export function useInbox(game: Schema<"Game">): Inbox {
  const path = { id: game.id };
  const isThere = hasInbox(game);
  const pages = usePages<Schema<"MessagePage">>(
    async (cursor) =>
      isThere ? api.GET("/v1/games/{id}/messages", { params: { path, query: { cursor } } }) : NO_MESSAGES,
    [isThere, game.turn],
  );
  useEvents((notice) => {
    if (!notice || (notice.kind === "message" && notice.game?.id === game.id)) pages.reload();
  });
  const key = `${user.value?.id} ${game.id}`;
  const readUpTo = read.value[key] ?? 0;
  const newest = pages.value?.[0]?.messages ?? [];
  return {
    pages,
    readUpTo,
    unread: game.you
      ? newest.filter(({ number, from }) => number > readUpTo && from !== game.you?.seat).length
      : 0,
    markRead(): void {
      const number = newest[0]?.number ?? 0;
      if (number > readUpTo) read.value = { ...read.value, [key]: number };
    },
  };
}
