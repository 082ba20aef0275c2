/** Lists of games. */
import { type Answer, api, type Schema } from "../api/client";
import type { paths } from "../api/schema";
import { readPages } from "../api/usePages";

export type Filter = NonNullable<paths["/v1/games"]["get"]["parameters"]["query"]>;

export const LIST_POLL_MS = 10_000;
const UNFINISHED = ["running", "paused", "halted", "lobby"] as const;

export function listGames(
  filter: Filter,
): (cursor: string | undefined) => Promise<Answer<Schema<"GamePage">>> {
  return (cursor) => api.GET("/v1/games", { params: { query: { ...filter, cursor } } });
}

export async function readGames(filter: Filter): Promise<Schema<"Game">[]> {
  return (await readPages(listGames(filter))).flatMap((page) => page.games);
}

/** All of the user's, however many finished ones are newer. */
export async function readUnfinished(): Promise<Schema<"Game">[]> {
  return (await Promise.all(UNFINISHED.map((status) => readGames({ mine: true, status })))).flat();
}
