/** JSON pointers, as problems and forecasts use them. */
import { produce } from "immer";
import type { Schema } from "./client";

/** The server points into the body of a request, of which the draft is one field. */
export function inDraft(fault: Schema<"Fault">): Schema<"Fault"> {
  return { ...fault, pointer: fault.pointer.replace(/^\/orders/, "") };
}

/** Whether `pointer` is `above`, or lies below it. */
export function isWithin(pointer: string, above: string): boolean {
  return pointer === above || pointer.startsWith(`${above}/`);
}

/** The document without what the pointers blame: the innermost entry of a list, or else a whole field. */
export function without<Document extends object>(document: Document, pointers: readonly string[]): Document {
  return produce(document, (draft) => {
    const blamed = new Map<unknown[], Set<number>>();
    for (const pointer of pointers) {
      const steps = pointer.split("/").slice(1);
      let entry: [unknown[], number] | undefined;
      let value: unknown = draft;
      for (const step of steps) {
        if (Array.isArray(value)) entry = [value, Number(step)];
        value = (value as Record<string, unknown> | undefined)?.[step];
      }
      if (entry) blamed.set(entry[0], (blamed.get(entry[0]) ?? new Set<number>()).add(entry[1]));
      else if (steps[0]) Reflect.deleteProperty(draft, steps[0]);
    }
    for (const [list, indexes] of blamed) {
      for (const index of [...indexes].sort((a, b) => b - a)) list.splice(index, 1);
    }
  });
}

/** The number that a pointer leads to. What is absent is 0. */
export function figureAt(document: object, pointer: string): number {
  const steps = pointer.split("/").slice(1);
  const found = steps.reduce<unknown>((part, step) => Reflect.get(Object(part), step), document);
  return typeof found === "number" ? found : 0;
}
