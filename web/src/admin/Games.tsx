/** All games, with the errors of those whose turn has failed. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, type Schema } from "../api/client";
import { useFresh } from "../api/useFresh";
import { usePages } from "../api/usePages";
import { StatusTag } from "../games/GameList";
import { LIST_POLL_MS } from "../games/lists";
import { rulesetName } from "../games/rulesets";
import { PlayerLink } from "../social/PlayerLink";
import { Segments } from "../ui/fields";
import { counted, moment, words } from "../ui/format";
import { Paged } from "../ui/Paged";

const STATUSES = ([undefined, "halted", "running", "paused", "lobby", "finished"] as const).map((value) => ({
  value,
  label: words(value ?? "all"),
}));

export function Games(): VNode {
  const [status, setStatus] = useState<Schema<"Status">>();
  const pages = usePages(
    (cursor) => api.GET("/v1/admin/games", { params: { query: { status, cursor, limit: 20 } } }),
    [status],
  );
  useFresh(pages.reload, LIST_POLL_MS);
  return (
    <>
      <Segments label="Status" choices={STATUSES} value={status} onChange={setStatus} />
      <Paged pages={pages} items={(page) => page.games} empty="There is no such game.">
        {(games) => (
          <ul class="lines card">
            {games.map((game) => (
              <li key={game.id}>
                <div class="grow">
                  <a href={`/games/${game.id}/admin`}>
                    <bdi>{game.name}</bdi>
                  </a>
                  <small>
                    {rulesetName(game.ruleset)} · Turn {game.turn} · Host <PlayerLink name={game.host} />
                    {game.deadline && ` · Due ${moment(game.deadline)}`}
                  </small>
                  {game.failures > 0 && (
                    <small class="bad typed">
                      Failed {counted(game.failures, "time")}. {game.error}
                    </small>
                  )}
                </div>
                <StatusTag status={game.status} />
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </>
  );
}
