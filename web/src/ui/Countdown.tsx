/** The time left until a deadline. */
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { api } from "../api/client";
import { duration, moment } from "./format";

const URGENT_SECONDS = 3600;
/** The `Date` header has whole seconds and is a little old, so a small difference means nothing. */
const TRUSTED_DRIFT_MS = 3000;

/** Deadlines go by the server's clock, and a device's may be wrong. */
let drift = 0;
const now = signal(Date.now());

api.use({
  onResponse({ response }): void {
    const difference = Date.parse(response.headers.get("Date") ?? "") - Date.now();
    drift = Math.abs(difference) > TRUSTED_DRIFT_MS ? difference : 0;
  },
});

setInterval(() => {
  now.value = Date.now() + drift;
}, 1000);

export function Countdown({ to }: { to: string }): VNode {
  const seconds = (Date.parse(to) - now.value) / 1000;
  return (
    <time dateTime={to} title={moment(to)} class={seconds < URGENT_SECONDS ? "number warn" : "number"}>
      {seconds > 0 ? duration(seconds) : "now"}
    </time>
  );
}
