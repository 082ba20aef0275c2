/** Short messages that go away by themselves. */
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { explain } from "../api/client";
import "./toasts.css";

interface Toast {
  text: string;
  tone: "info" | "good" | "bad";
}

const SHOWN_MS = { info: 4000, good: 3000, bad: 9000 };
const MOST_SHOWN = 3;
const shown = signal<Toast[]>([]);

export function toast(text: string, tone: Toast["tone"] = "info"): void {
  const added = { text, tone };
  shown.value = [...shown.value.filter((other) => other.text !== text), added].slice(-MOST_SHOWN);
  setTimeout(() => {
    shown.value = shown.value.filter((other) => other !== added);
  }, SHOWN_MS[tone]);
}

/** Does something that has no form in which to show a failure. */
export async function attempt(action: () => Promise<unknown>, done?: string): Promise<void> {
  try {
    await action();
    if (done) toast(done, "good");
  } catch (error) {
    toast(explain(error), "bad");
  }
}

export function Toasts(): VNode {
  return (
    <div class="toasts" role="status">
      {shown.value.map(({ text, tone }) => (
        <p key={text} class={tone}>
          <span>{text}</span>
        </p>
      ))}
    </div>
  );
}
