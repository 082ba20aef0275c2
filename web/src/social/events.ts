/** Events in words. */
import type { Schema } from "../api/client";

export const EVENT_NAMES: Record<Exclude<Schema<"EventKind">, "test">, string> = {
  turn_ready: "A new turn is here",
  deadline_near: "The deadline is near",
  message: "A message has come",
  invitation: "You are invited",
  seat_at_risk: "You have missed a turn",
  seat_lost: "You have lost your seat",
  game_started: "The game has started",
  game_paused: "The game is paused",
  game_resumed: "The game goes on",
  game_halted: "The game is halted",
  game_rewound: "The game is rewound",
  game_ended: "The game has ended",
  game_deleted: "The game is deleted",
  announcement: "An announcement",
};

export function tell({ kind, game }: Schema<"Notice">): string {
  const what = kind === "test" ? "A webhook is being tried" : EVENT_NAMES[kind];
  return game ? `${what}: ${game.name}` : `${what}.`;
}
