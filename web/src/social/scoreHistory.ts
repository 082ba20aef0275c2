/** Scores turn by turn: everyone's once a game is over, and until then what the seat's own results have told. */
import { api, ok, type Schema } from "../api/client";
import { readPages } from "../api/usePages";

export const MEASURES = ["score", "planets", "starbases", "capital_ships", "freighters"] as const;
export type Measure = (typeof MEASURES)[number];
export type SeatScores = { seat: number } & Partial<Record<Measure, number | null>>;

export interface TurnScores {
  turn: number;
  seats: SeatScores[];
}

/** A result is large, so a long game's chart has only every second or fourth turn, and so on. */
const MOST_RESULTS = 32;
/** Leaves connections free for saving orders. */
const AT_ONCE = 3;

function sampledTurns({ first_turn, turn }: Schema<"Game">): number[] {
  let step = 1;
  while ((turn - first_turn) / step > MOST_RESULTS) step *= 2;
  const earlier = Array.from(
    { length: Math.ceil((turn - first_turn) / step) },
    (_, index) => first_turn + index * step,
  );
  return [...earlier, turn];
}

async function fromResult(id: string, seat: number, turn: number): Promise<TurnScores> {
  const view = await ok(
    api.GET("/v1/games/{id}/turns/{turn}/seats/{seat}/result", { params: { path: { id, seat, turn } } }),
  );
  return { turn, seats: "scores" in view ? view.scores : view.nations };
}

/** Oldest first. Turns that are `known` are not fetched again. */
export async function readScores(game: Schema<"Game">, known: readonly TurnScores[]): Promise<TurnScores[]> {
  const { id, you } = game;
  if (!you || game.status === "finished") {
    const pages = await readPages((cursor) =>
      api.GET("/v1/games/{id}/scores", { params: { path: { id }, query: { cursor, limit: 200 } } }),
    );
    return pages.flatMap((page) => page.turns).reverse();
  }
  const history: TurnScores[] = [];
  const turns = sampledTurns(game);
  while (turns.length > 0) {
    const some = turns
      .splice(0, AT_ONCE)
      .map((turn) => known.find((one) => one.turn === turn) ?? fromResult(id, you.seat, turn));
    history.push(...(await Promise.all(some)));
  }
  return history;
}
