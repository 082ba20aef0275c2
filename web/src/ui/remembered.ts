/** A preference of this device. */
import { effect, type Signal, signal } from "@preact/signals";

export function remembered<Value>(name: string, initial: Value): Signal<Value> {
  const key = `preference:${name}`;
  const preference = signal<Value>(JSON.parse(localStorage.getItem(key) ?? JSON.stringify(initial)));
  effect(() => localStorage.setItem(key, JSON.stringify(preference.value)));
  return preference;
}
