/** Lists to choose from while a game is made. */
import type { Choice } from "../../ui/fields";

export function choicesOf<Value extends string>(labels: Record<Value, string>): Choice<Value>[] {
  return (Object.keys(labels) as Value[]).map((value) => ({ value, label: labels[value] }));
}

export function seatNumbers(seats: number): Choice<number>[] {
  return Array.from({ length: seats }, (_, index) => ({ value: index + 1, label: `${index + 1}` }));
}
