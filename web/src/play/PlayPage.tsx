/** Loads a turn of a game, and shows it on its ruleset's board. */
import { type ReadonlySignal, useSignal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useRoute } from "preact-iso";
import { api, isPassing, ok, type Schema } from "../api/client";
import type { Ruleset, Setup } from "../api/documents";
import { useEvents } from "../api/events";
import { useGame } from "../api/useGame";
import { useRequest } from "../api/useRequest";
import { Empty, Loaded } from "../ui/Loaded";
import { toast } from "../ui/toasts";
import { useTitle } from "../ui/useTitle";
import { SeatApi, type SeatPath } from "./SeatApi";
import { Turn } from "./Turn";

export type Board<Name extends Ruleset> = FunctionComponent<{ turn: Turn<Name> }>;

const BOARDS: { [Name in Ruleset]: () => Promise<{ Board: Board<Name> }> } = {
  planets: () => import("../planets/Board"),
  empire: () => import("../empire/Board"),
};
const RETRY_MS = 3000;

export default function PlayPage(): VNode {
  const { params, query } = useRoute();
  const request = useGame(params.id ?? "");
  return (
    <Loaded request={request}>
      {(game) => {
        // Once a game is over, anyone may look through any seat's eyes.
        const wished =
          game.status === "finished" ? Number(query.seat) || game.you?.seat || 1 : game.you?.seat;
        if (!wished || game.turn === 0) {
          return (
            <Empty>
              <p>{game.turn === 0 ? "This game has not started." : "You have no seat in this game."}</p>
              <a href={`/games/${game.id}`}>Go to its page</a>
            </Empty>
          );
        }
        const turn = Math.max(game.first_turn, Math.min(Number(query.turn) || game.turn, game.turn));
        return (
          <Table
            key={`${game.id} ${wished}`}
            game={game}
            path={{ id: game.id, seat: wished, turn }}
            reloadGame={request.reload}
          />
        );
      }}
    </Loaded>
  );
}

async function load<Name extends Ruleset>(
  name: Name,
  game: ReadonlySignal<Schema<"Game">>,
  path: SeatPath,
  isOpen: boolean,
): Promise<{ Board: Board<Name>; turn: Turn<Name> }> {
  const seat = new SeatApi<Name>(path);
  const [{ Board }, setup, view, stored] = await Promise.all([
    BOARDS[name](),
    ok(api.GET("/v1/games/{id}/setup", { params: { path: { id: path.id } } })),
    seat.view(),
    seat.read(),
  ]);
  const turn = new Turn(seat, game, setup as Setup<Name>, view, stored, isOpen);
  // The controls take their limits from it, and would cut short what is entered before it comes.
  if (isOpen) await turn.preview.prepare();
  return { Board, turn };
}

/** The board stays in place from turn to turn, and with it the map's position and the selection. */
function Table(props: { game: Schema<"Game">; path: SeatPath; reloadGame(): void }): VNode {
  const { game, path, reloadGame } = props;
  const liveGame = useSignal(game);
  useLayoutEffect(() => {
    liveGame.value = game;
  }, [game, liveGame]);
  useTitle(`${game.name}, turn ${path.turn}`);

  // A rewind may come back to a turn of the same number.
  const [rewinds, setRewinds] = useState(0);
  useEvents(
    (notice) => notice?.kind === "game_rewound" && notice.game?.id === game.id && setRewinds(rewinds + 1),
  );

  const isOpen = path.turn === game.turn && ["running", "paused"].includes(game.status);
  const request = useRequest(
    () => load(game.ruleset as Ruleset, liveGame, path, isOpen),
    [path.turn, isOpen, rewinds],
  );
  useEffect(() => {
    if (!request.error || !isPassing(request.error)) return;
    const timer = setTimeout(request.reload, RETRY_MS);
    return () => clearTimeout(timer);
  }, [request.error, request.reload]);

  const turn = request.value?.turn;
  useLayoutEffect(() => {
    const stop = turn?.start();
    // Being ready may bring the turn forward.
    const unwatch = turn?.saver.isSaved.subscribe(
      (isSaved) => isSaved && turn.ready.peek() !== isReady(turn) && reloadGame(),
    );
    return () => {
      unwatch?.();
      stop?.();
      if (turn?.isOpen && turn.game.peek().turn > turn.view.turn) announceNewTurn(turn);
    };
  }, [turn, reloadGame]);

  return <Loaded request={request}>{({ Board, turn }) => <Board turn={turn} />}</Loaded>;
}

function isReady({ game, seat }: Turn): boolean {
  return game.peek().seats[seat.path.seat - 1]?.ready ?? false;
}

function announceNewTurn(past: Turn): void {
  if (past.saver.isSaved.peek()) toast(`Turn ${past.game.peek().turn} is here.`);
  else toast(`Turn ${past.view.turn} ran before your last changes were saved.`, "bad");
}
