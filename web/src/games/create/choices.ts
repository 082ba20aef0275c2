/** The seats to choose from while a game is made, and what becomes of choices when seats go. */
import type { Schema } from "../../api/client";
import type { Choice } from "../../ui/fields";

export function seatNumbers(seats: number): Choice<number>[] {
  return Array.from({ length: seats }, (_, index) => ({ value: index + 1, label: `${index + 1}` }));
}

/** Without what was chosen for seats that the game no longer has. The form keeps it, in case they come back. */
export function settingsFor(seats: number, settings: Schema<"PlanetsSettings">): Schema<"PlanetsSettings"> {
  const { races, computer_players } = settings;
  return {
    ...settings,
    races: races?.slice(0, seats),
    computer_players: computer_players?.filter((seat) => seat <= seats),
  };
}

export function optionsFor(seats: number, options: Schema<"GameOptions">): Schema<"GameOptions"> {
  return { ...options, teams: options.teams?.map((team) => team.filter((seat) => seat <= seats)) };
}
