/** Keeps on this device whatever part of a draft the server does not have. */
import type { Ruleset } from "../api/documents";
import type { SeatPath, Submission } from "./SeatApi";

export interface Shelved<Name extends Ruleset> extends Submission<Name> {
  /** The tag of the server's orders from which it was edited. */
  base: string;
  /** What was sent without an answer, and so may be on the server. */
  unconfirmed: Submission<Name>[];
}

const PREFIX = "draft:";
const seatKey = ({ id, seat }: SeatPath): string => `${PREFIX}${id}:${seat}:`;
const keyOf = (path: SeatPath): string => `${seatKey(path)}${path.turn}`;

export function shelve<Name extends Ruleset>(path: SeatPath, draft: Shelved<Name> | undefined): void {
  if (draft) localStorage.setItem(keyOf(path), JSON.stringify(draft));
  else localStorage.removeItem(keyOf(path));
}

/** Also throws away the seat's drafts for other turns, which can never be sent. */
export function unshelve<Name extends Ruleset>(path: SeatPath): Shelved<Name> | undefined {
  discard((key) => key.startsWith(seatKey(path)) && key !== keyOf(path));
  return JSON.parse(localStorage.getItem(keyOf(path)) ?? "null") ?? undefined;
}

export function hasShelvedDrafts(): boolean {
  return Object.keys(localStorage).some((key) => key.startsWith(PREFIX));
}

/** Orders are secret, so none stay behind when their player logs out. */
export function discardShelvedDrafts(): void {
  discard((key) => key.startsWith(PREFIX));
}

function discard(isUnwanted: (key: string) => boolean): void {
  for (const key of Object.keys(localStorage).filter(isUnwanted)) localStorage.removeItem(key);
}
