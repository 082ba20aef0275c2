/** Games at a glance: how far each is, who is ready, and how long is left. */
import { Check, Clock, Hexagon, Hourglass, Orbit } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import type { Schema } from "../api/client";
import type { Pages } from "../api/usePages";
import { Countdown } from "../ui/Countdown";
import { counted, words } from "../ui/format";
import { Paged } from "../ui/Paged";
import { SeatBadge } from "../ui/seats";
import { ENDINGS, pace } from "./describe";
import { rulesetName } from "./rulesets";
import { isUnderWay, ownSeat, seatName } from "./seating";
import "./games.css";

type Game = Schema<"Game">;

const TONES: Record<Game["status"], string> = {
  lobby: "info",
  running: "good",
  paused: "warn",
  halted: "bad",
  finished: "muted",
};

export function StatusTag({ status }: Pick<Game, "status">): VNode {
  return <span class={`tag ${TONES[status]}`}>{status === "lobby" ? "Not started" : words(status)}</span>;
}

export function summary(game: Game): string {
  const { anonymous, rated } = game.options;
  const traits = game.solo
    ? ["Against bots"]
    : [pace(game.schedule), anonymous && "Anonymous", !rated && "Unrated"];
  return [rulesetName(game.ruleset), counted(game.seats.length, "seat"), ...traits]
    .filter(Boolean)
    .join(" · ");
}

export function GameList({ games }: { games: Game[] }): VNode {
  return (
    <ul class="plain stack tight">
      {games.map((game) => (
        <GameRow key={game.id} game={game} />
      ))}
    </ul>
  );
}

export function PagedGames(props: { pages: Pages<Schema<"GamePage">>; empty: ComponentChildren }): VNode {
  return (
    <Paged {...props} items={(page) => page.games}>
      {(games) => <GameList games={games} />}
    </Paged>
  );
}

function GameRow({ game }: { game: Game }): VNode {
  const Icon = game.ruleset === "planets" ? Orbit : Hexagon;
  const own = ownSeat(game);
  return (
    <li class="card game-row">
      <Icon class="game-icon" size={22} aria-hidden />
      <div class="game-title">
        <a href={`/games/${game.id}`}>
          <bdi>{game.name}</bdi>
        </a>
        <small>{summary(game)}</small>
      </div>
      <div class="row game-progress">
        {game.turn > 0 && <strong class="number">Turn {game.turn}</strong>}
        {game.status !== "running" && <StatusTag status={game.status} />}
        {game.runs_at && !game.solo && (
          <span class="seat-badge">
            <Clock size={14} aria-label="Due in" role="img" />
            <Countdown to={game.runs_at} />
          </span>
        )}
        {game.open_seats > 0 && <span>{counted(game.open_seats, "open seat")}</span>}
        {game.ending && (
          <span class="muted">
            {own && game.ending.winners.includes(own.seat) && game.ending.reason !== "draw"
              ? "You won"
              : ENDINGS[game.ending.reason]}
          </span>
        )}
        {isUnderWay(game) && !game.solo && <Readiness game={game} />}
      </div>
      {own && isUnderWay(game) ? (
        <a class={own.ready ? "button" : "button primary"} href={`/games/${game.id}/play`}>
          {own.ready ? "Review" : "Play"}
        </a>
      ) : (
        <a class="button" href={`/games/${game.id}`}>
          {!own && game.open_seats > 0 ? "Join" : "Open"}
        </a>
      )}
    </li>
  );
}

function Readiness({ game }: { game: Game }): VNode {
  const people = game.seats.filter(({ bot }) => !bot);
  return (
    <div class="row game-readiness">
      <small>
        {people.filter(({ ready }) => ready).length} of {people.length} ready
      </small>
      {people.map(({ seat, ready }) => {
        const [Icon, state] = ready ? [Check, "ready"] : [Hourglass, "not ready"];
        return (
          <span
            key={seat}
            class={ready ? "tag good" : "tag muted"}
            title={`${seatName({ game }, seat)} is ${state}`}
          >
            <SeatBadge seat={seat} />
            <Icon size={12} role="img" aria-label={state} />
          </span>
        );
      })}
    </div>
  );
}
