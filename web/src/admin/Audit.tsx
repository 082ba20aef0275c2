/** Every deed of every admin, or those in one game. */
import type { VNode } from "preact";
import { api, type Schema } from "../api/client";
import { usePages } from "../api/usePages";
import { actText } from "../games/describe";
import { PlayerLink } from "../social/PlayerLink";
import { counted, duration, moment, words } from "../ui/format";
import { Paged } from "../ui/Paged";

function deedText(deed: Schema<"Deed">): string {
  switch (deed.kind) {
    case "banned":
      return `Banned: ${deed.reason}`;
    case "closed_report":
      return `Closed a report: ${deed.verdict}`;
    case "announced":
    case "withdrew_announcement":
      return `${words(deed.kind)}: ${deed.text}`;
    case "extended_all":
      return `Extended ${counted(deed.games, "game")} by ${duration(deed.seconds)}`;
    case "deleted_game":
      return `Deleted the game ${deed.name}`;
    case "in_game":
      return actText(deed.act);
    default:
      return words(deed.kind);
  }
}

export function Audit({ game }: { game?: Schema<"Game"> }): VNode {
  const pages = usePages(
    (cursor) => api.GET("/v1/admin/audit", { params: { query: { game: game?.id, cursor } } }),
    [game],
  );
  return (
    <Paged pages={pages} items={(page) => page.entries} empty="Nothing yet.">
      {(entries) => (
        <ul class="lines card">
          {entries.map((entry, index) => (
            <li key={entries.length - index}>
              <div class="grow">
                {deedText(entry.deed)}
                <small>
                  By <PlayerLink name={entry.admin} />
                  {entry.user && (
                    <>
                      , to <PlayerLink name={entry.user} />
                    </>
                  )}
                  {!game && entry.deed.kind === "in_game" && (
                    <>
                      , in <a href={`/games/${entry.game}/admin`}>this game</a>
                    </>
                  )}
                </small>
              </div>
              <small>{moment(entry.at)}</small>
            </li>
          ))}
        </ul>
      )}
    </Paged>
  );
}
