/** A user's front page: their games, the most urgent first. */
import { Plus } from "lucide-preact";
import type { VNode } from "preact";
import type { Schema } from "../api/client";
import { useFresh } from "../api/useFresh";
import { usePages } from "../api/usePages";
import { useRequest } from "../api/useRequest";
import { NewestAnnouncement } from "../social/Announcements";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { GameList, PagedGames } from "./GameList";
import { LIST_POLL_MS, listGames, readGames, readUnfinished } from "./lists";
import { QuickStart } from "./QuickStart";
import { isUnderWay, ownSeat } from "./seating";

type Game = Schema<"Game">;

const NEVER = Number.MAX_SAFE_INTEGER;
const dueAt = ({ runs_at }: Game): number => (runs_at ? Date.parse(runs_at) : NEVER);
const needsOrders = (game: Game): boolean => isUnderWay(game) && ownSeat(game)?.ready === false;

async function readGroups(): Promise<[string, Game[]][]> {
  const [unsorted, invited] = await Promise.all([readUnfinished(), readGames({ invited: true })]);
  const games = unsorted.toSorted((a, b) => dueAt(a) - dueAt(b));
  return [
    ["Invitations", invited.filter((game) => game.status !== "finished" && !game.you)],
    ["Your turn", games.filter(needsOrders)],
    ["Waiting for others", games.filter((game) => game.turn > 0 && !needsOrders(game))],
    ["Not started", games.filter((game) => game.turn === 0)],
  ];
}

export default function MyGames(): VNode {
  const groups = useRequest(readGroups, []);
  useFresh(groups.reload, LIST_POLL_MS);
  const unfinished = groups.value?.flatMap(([, games]) => games).length;
  const finished = usePages(listGames({ mine: true, status: "finished", limit: 5 }), [unfinished]);
  const actions = (
    <a class="button desk-only" href="/new">
      <Plus size={16} aria-hidden />
      Create a game
    </a>
  );
  return (
    <Page title="My games" actions={actions}>
      <NewestAnnouncement />
      <Loaded request={groups}>
        {(groups) => (
          <>
            {groups
              .filter(([, games]) => games.length > 0)
              .map(([title, games]) => (
                <section key={title} class="stack" aria-label={title}>
                  <h2>{title}</h2>
                  <GameList games={games} />
                </section>
              ))}
            <h2>{unfinished === 0 ? "You have no game going" : "Another game"}</h2>
            <p class="muted">
              Start a small one against bots, <a href="/new?against=bots">choose its size and your race</a>,
              or <a href="/lobby">find people in the lobby</a>.
            </p>
            <QuickStart />
          </>
        )}
      </Loaded>
      {Boolean(finished.value?.[0]?.games.length) && (
        <section class="stack" aria-label="Finished">
          <h2>Finished</h2>
          <PagedGames pages={finished} empty="" />
        </section>
      )}
    </Page>
  );
}
