/** How a game stands, and who sits where. */
import { Check, Crown, Download } from "lucide-preact";
import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { api, ok, type Schema } from "../../api/client";
import { user } from "../../api/session";
import { FormButton } from "../../forms/Form";
import { PlayerLink } from "../../social/PlayerLink";
import { ReportButton } from "../../social/ReportButton";
import { Countdown } from "../../ui/Countdown";
import { NumberField, SelectField } from "../../ui/fields";
import { change, count, duration, moment } from "../../ui/format";
import { Card, Copyable, Facts } from "../../ui/Page";
import { SeatBadge } from "../../ui/seats";
import { ENDINGS } from "../describe";
import { hasPerson, isUnderWay, raceName, seatChoices } from "../seating";
import { FinishButton, StartButton } from "./Hosting";
import { Notices } from "./JoinButton";
import { OwnSeat, Votes } from "./OwnSeat";
import type { Shown } from "./shown";

export function Overview(shown: Shown): VNode {
  const { game } = shown;
  const plays = game.status !== "finished" && !game.solo ? game.you : undefined;
  return (
    <>
      {game.status === "halted" && (
        <p class="notice bad">
          This game is stopped until an admin resumes it. The orders that were sent are kept.
        </p>
      )}
      <div class="page-split game-overview">
        <div class="page-body">
          <Seats {...shown} />
          {plays && isUnderWay(game) && <Votes {...shown} you={plays} />}
        </div>
        <div class="page-body">
          {game.status === "lobby" ? <BeforeStart {...shown} /> : <Progress {...shown} />}
          {plays && <OwnSeat {...shown} you={plays} />}
        </div>
      </div>
    </>
  );
}

function BeforeStart(shown: Shown): VNode {
  const { game } = shown;
  const { start_at, start_when_full, visibility } = game.options;
  const starts = [
    start_when_full && "when it is full",
    start_at && `on ${moment(start_at)}`,
    "when the host says",
  ];
  return (
    <Card title="Before the start" about={`It starts ${starts.filter(Boolean).join(", or ")}.`}>
      <Facts
        facts={{
          Host: <PlayerLink name={game.host} />,
          "Open seats": `${game.open_seats} of ${game.seats.length}`,
        }}
      />
      <Notices game={game} />
      {visibility !== "invitation_only" && (
        <Copyable label="Link to share" text={`${location.origin}/games/${game.id}`} />
      )}
      {game.host === user.value?.username && (
        <div class="row">
          <StartButton {...shown} />
          <a class="button" href={`/games/${game.id}/host`}>
            Invite players
          </a>
        </div>
      )}
    </Card>
  );
}

function Progress(shown: Shown): VNode {
  const { game } = shown;
  const { ending, runs_at, deadline, seconds_left } = game;
  const isOwnSolo = game.solo && game.host === user.value?.username;
  return (
    <Card title={ending ? ENDINGS[ending.reason] : `Turn ${game.turn}`}>
      {runs_at && (
        <p class="game-countdown">
          <small>Time left</small>
          <Countdown to={runs_at} />
        </p>
      )}
      <Facts
        facts={{
          "Last turn": ending && game.turn,
          Deadline: deadline && moment(deadline),
          "Left on resuming": game.status === "paused" && seconds_left && duration(seconds_left),
          "Added by the host": game.extended_seconds > 0 && duration(game.extended_seconds),
          Host: <PlayerLink name={game.host} />,
        }}
      />
      <div class="row">
        {ending && game.turn > 0 && (
          <a class="button" href={`/v1/games/${game.id}/archive`} download={`orrery-${game.id}.json`}>
            <Download size={16} aria-hidden />
            Download the archive
          </a>
        )}
        {user.value && game.turn > 0 && (ending || isOwnSolo) && <PracticeButton {...shown} />}
        {isOwnSolo && !ending && <FinishButton {...shown} />}
      </div>
    </Card>
  );
}

function PracticeButton(shown: Shown): VNode {
  const { id, you, first_turn, turn, ending } = shown.game;
  const { route } = useLocation();
  async function copy(body: Schema<"NewCopy">): Promise<void> {
    route(
      `/games/${(await ok(api.POST("/v1/games/{id}/copies", { params: { path: { id } }, body }))).id}/play`,
    );
  }
  const initial = { seat: you?.seat ?? 1, turn: ending ? first_turn : turn };
  return (
    <FormButton label="Practice copy" initial={initial} action="Start the copy" submit={copy}>
      {(form) => (
        <>
          <p class="muted">Play on from any turn and any seat, against bots and with new dice.</p>
          <NumberField label="From turn" min={first_turn} max={turn} slider {...form.field("turn")} />
          <SelectField label="Seat" choices={seatChoices(shown)} {...form.field("seat")} />
        </>
      )}
    </FormButton>
  );
}

function Seats(shown: Shown): VNode {
  const { game } = shown;
  const scoreOf = (seat: number): number =>
    game.standings?.seats.find((one) => one.seat === seat)?.score ?? 0;
  const hasWon = (seat: number): number => Number(game.ending?.winners.includes(seat) ?? false);
  const seats = game.seats.toSorted(
    (a, b) => hasWon(b.seat) - hasWon(a.seat) || scoreOf(b.seat) - scoreOf(a.seat),
  );
  const others = seatChoices(shown, (seat) => hasPerson(game, seat) && seat.seat !== game.you?.seat);
  return (
    <Card title={game.standings ? "Standings" : "Seats"}>
      <ul class="lines">
        {seats.map((seat) => (
          <SeatLine key={seat.seat} shown={shown} seat={seat} />
        ))}
      </ul>
      {game.you && others.length > 0 && (
        <div class="row end">
          <ReportButton whom={{ game: game.id }} seats={others} />
        </div>
      )}
    </Card>
  );
}

function vacancy({ turn }: Schema<"Game">, { bot, open }: Schema<"GameSeat">): string {
  if (bot) return "Bot";
  return turn === 0 && open ? "Empty" : "Hidden";
}

function SeatLine({ shown, seat }: { shown: Shown; seat: Schema<"GameSeat"> }): VNode {
  const { game } = shown;
  const standing = game.standings?.seats.find((one) => one.seat === seat.seat);
  const details = [
    `Seat ${seat.seat}`,
    raceName(shown, seat),
    seat.team && `Team ${seat.team}`,
    seat.away_until && `Away until ${moment(seat.away_until)}`,
    seat.stand_in && `${seat.stand_in} stands in`,
    seat.offered_to && `Offered to ${seat.offered_to}`,
    standing?.out && "Beaten",
    seat.rating_change != null && `Rating ${change(seat.rating_change)}`,
  ];
  return (
    <li>
      <SeatBadge seat={seat.seat} />
      <div class="grow">
        {seat.player ? <PlayerLink name={seat.player} /> : <span class="muted">{vacancy(game, seat)}</span>}{" "}
        {seat.seat === game.you?.seat && <span class="tag">You</span>}
        <small>{details.filter(Boolean).join(" · ")}</small>
      </div>
      {seat.open && game.turn > 0 && <span class="tag info">Open</span>}
      {isUnderWay(game) &&
        !seat.bot &&
        (seat.ready ? (
          <span class="tag good">
            <Check size={12} aria-hidden /> Ready
          </span>
        ) : (
          <span class="tag muted">Not ready</span>
        ))}
      {game.ending?.winners.includes(seat.seat) && (
        <span class="tag good">
          <Crown size={12} aria-hidden /> {game.ending.reason === "draw" ? "Draw" : "Winner"}
        </span>
      )}
      {standing && (
        <>
          <strong class="number">{count(standing.score)}</strong>
          <a
            class="button"
            href={`/games/${game.id}/play?seat=${seat.seat}`}
            aria-label={`Look through seat ${seat.seat}`}
          >
            Look
          </a>
        </>
      )}
    </li>
  );
}
