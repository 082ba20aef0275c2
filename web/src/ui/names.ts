/** Tables that give each value of the API its name. */
import type { Choice } from "./fields";

/** `Object.keys`, for a table that has no keys but those of its type. */
export const keysOf = Object.keys as <Key extends string>(table: Record<Key, unknown>) => Key[];

export function choicesOf<Key extends string>(names: Record<Key, string>): Choice<Key>[] {
  return keysOf(names).map((value) => ({ value, label: names[value] }));
}
