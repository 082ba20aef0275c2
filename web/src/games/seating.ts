/** Who sits where in a game. */
import type { Schema } from "../api/client";
import type { Choice } from "../ui/fields";
import { RACES } from "./rulesets";

type Game = Schema<"Game">;
type Seat = Schema<"GameSeat">;

/** A game with its setup, which it has once it has started. */
export interface Seating {
  game: Game;
  setup?: Schema<"Setup">;
}

export const isUnderWay = ({ status }: Game): boolean => status === "running" || status === "paused";
export const ownSeat = (game: Game): Seat | undefined =>
  game.seats.find(({ seat }) => seat === game.you?.seat);
/** An anonymous game does not name its people, and its lobby does not even say where they sit. */
export const hasPerson = (game: Game, seat: Seat): boolean =>
  game.turn > 0 ? !seat.bot : seat.player !== null;

/** The race that a seat has, or in the lobby the one that its host has set or its player wishes. */
export function raceName({ game, setup }: Seating, { seat, wish }: Seat): string | undefined {
  if (setup && "ship_list" in setup) {
    return setup.ship_list.races
      .find(({ id }) => id === setup.seats[seat - 1]?.race)
      ?.short_name.replace(/^The /, "");
  }
  const race = ("races" in game.settings && game.settings.races?.[seat - 1]) || wish.race;
  return RACES.find(({ value }) => value === race)?.label;
}

/** As in "ada (Lizards)", "Lizards 3" or "Seat 3". */
export function seatName(seating: Seating, number: number): string {
  const seat = seating.game.seats[number - 1];
  const race = seat && raceName(seating, seat);
  if (!seat?.player) return `${race ?? (seat?.bot ? "Bot" : "Seat")} ${number}`;
  return race ? `${seat.player} (${race})` : seat.player;
}

export function seatChoices(
  seating: Seating,
  isWanted: (seat: Seat) => boolean = () => true,
): Choice<number>[] {
  return seating.game.seats
    .filter(isWanted)
    .map(({ seat }) => ({ value: seat, label: seatName(seating, seat) }));
}
