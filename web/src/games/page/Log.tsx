/** What hosts, admins, seats, votes and the server have done to a game. */
import type { ComponentChildren, VNode } from "preact";
import { api, type Schema } from "../../api/client";
import { usePages } from "../../api/usePages";
import { PlayerLink } from "../../social/PlayerLink";
import { moment } from "../../ui/format";
import { Paged } from "../../ui/Paged";
import { actText } from "../describe";
import type { Seating } from "../seating";

function actor({ by, by_seat, by_user }: Schema<"LoggedAct">): ComponentChildren {
  if (by_seat) return `seat ${by_seat}`;
  return (
    <>
      {by === "vote" ? "vote" : `the ${by}`} {by_user && <PlayerLink name={by_user} />}
    </>
  );
}

export function Log({ game }: Seating): VNode {
  const path = { id: game.id };
  const pages = usePages(
    (cursor) => api.GET("/v1/games/{id}/acts", { params: { path, query: { cursor } } }),
    [game],
  );
  return (
    <Paged pages={pages} items={(page) => page.acts} empty="Nothing has happened yet.">
      {(acts) => (
        <ul class="lines card">
          {acts.map((act, index) => (
            <li key={acts.length - index}>
              <div class="grow">
                {actText(act)}
                {act.player && (
                  <>
                    : <PlayerLink name={act.player} />
                  </>
                )}
                <small>By {actor(act)}</small>
              </div>
              <small>
                {act.turn > 0 && `Turn ${act.turn} · `}
                {moment(act.at)}
              </small>
            </li>
          ))}
        </ul>
      )}
    </Paged>
  );
}
