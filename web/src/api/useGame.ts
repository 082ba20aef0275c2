/** A game, kept up to date. */
import { api, ok, type Schema } from "./client";
import { useFresh } from "./useFresh";
import { type Request, useRequest } from "./useRequest";

export function useGame(id: string, pollMs = 20_000): Request<Schema<"Game">> {
  const game = useRequest(() => ok(api.GET("/v1/games/{id}", { params: { path: { id } } })), [id]);
  useFresh(game.reload, pollMs, id);
  return game;
}
