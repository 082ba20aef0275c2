import { useEffect } from "preact/hooks";
import { api, ok, type Schema } from "./client";
import { useEvents } from "./events";
import { type Request, useRequest } from "./useRequest";

/** No event tells who has joined or is ready. */
const POLL_MS = 20_000;

/** A game, kept up to date. */
export function useGame(id: string): Request<Schema<"Game">> {
  const game = useRequest(() => ok(api.GET("/v1/games/{id}", { params: { path: { id } } })), [id]);
  useEvents((notice) => {
    if (!notice || notice.game?.id === id) game.reload();
  });
  useEffect(() => {
    const timer = setInterval(() => document.hidden || game.reload(), POLL_MS);
    return () => clearInterval(timer);
  }, [game.reload]);
  return game;
}
