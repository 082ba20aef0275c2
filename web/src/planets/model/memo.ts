/**
 * Notes and markers are lines of the memo, such as `@ship 12: to the front`. Every other line is the
 * player's text, or another client's, and stays as it is.
 */
import { type Kind, keyOf, type Thing } from "./types";

export interface Note {
  thing: Thing;
  text: string;
}

export interface Memo {
  text: string;
  notes: Note[];
}

const NOTE =
  /^@(?:(planet|base|ship|minefield|storm|wormhole) (\d{1,9})|place (\d{1,9}), (\d{1,9})): ?([^\r]*)\r?$/;

function noteIn(line: string): Note | undefined {
  const [found, kind, id, x, y, text = ""] = NOTE.exec(line) ?? [];
  if (!found) return undefined;
  return {
    thing: kind ? { kind: kind as Kind, id: Number(id) } : { kind: "place", x: Number(x), y: Number(y) },
    text,
  };
}

export function readMemo(memo: string): Memo {
  const lines = memo.split("\n");
  return {
    text: lines.filter((line) => !noteIn(line)).join("\n"),
    notes: lines.flatMap((line) => noteIn(line) ?? []),
  };
}

export function writeMemo({ text, notes }: Memo): string {
  const lines = notes.map((note) => `@${keyOf(note.thing)}: ${note.text.replace(/[\r\n]+/g, " ")}`);
  return [...(text ? [text] : []), ...lines].join("\n");
}

export function noteOn({ notes }: Memo, thing: Thing): Note | undefined {
  return notes.find((note) => keyOf(note.thing) === keyOf(thing));
}

/** Without a text, the note is removed. */
export function withNote(memo: Memo, thing: Thing, text: string | undefined): Memo {
  const old = noteOn(memo, thing);
  const written = text === undefined ? [] : [{ thing, text }];
  const notes = old
    ? memo.notes.flatMap((note) => (note === old ? written : note))
    : [...memo.notes, ...written];
  return { ...memo, notes };
}
