/** A card for each ruleset, from which one click starts a small game against bots. */
import { signal } from "@preact/signals";
import { Play } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import { SignUpForm } from "../account/SignUpForm";
import { api, ok } from "../api/client";
import type { Ruleset } from "../api/documents";
import { user } from "../api/session";
import { ActionButton } from "../forms/ActionButton";
import { Dialog } from "../ui/Dialog";
import { attempt } from "../ui/toasts";
import { RULESETS, rulesetName } from "./rulesets";
import { Vignette } from "./Vignette";
import "./games.css";

const SEATS = 4;
const FIRST_RACE = 1;

/** The game that a visitor is signing up for. The front page stays until it has started. */
export const awaitedGame = signal<Ruleset>();

function setAwaited(ruleset?: Ruleset): void {
  awaitedGame.value = ruleset;
}

export function QuickStart(): VNode {
  const { route } = useLocation();
  const wanted = awaitedGame.value;
  useEffect(() => () => setAwaited(), []);
  async function start(ruleset: Ruleset): Promise<void> {
    const wish = ruleset === "planets" ? ({ race: FIRST_RACE } as const) : undefined;
    const body = { ruleset, name: `${rulesetName(ruleset)} against bots`, seats: SEATS, wish };
    route(`/games/${(await ok(api.POST("/v1/solo-games", { body }))).id}/play`);
  }
  return (
    <div class="columns quick-start">
      {RULESETS.map(({ value, label, about }) => (
        <section key={value} class="card" aria-label={label}>
          <Vignette ruleset={value} />
          <div class="stack">
            <h2>{label}</h2>
            <p class="muted grow">{about}</p>
            <div class="row">
              <ActionButton
                look="primary"
                icon={Play}
                label={`Play ${label} against bots`}
                run={async () => (user.value ? start(value) : setAwaited(value))}
              />
              <a class="button quiet" href={`/manual/${value}`}>
                Rules
              </a>
            </div>
          </div>
        </section>
      ))}
      {wanted && (
        <Dialog title="Choose a name to play under" onClose={() => setAwaited()}>
          <SignUpForm
            action="Sign up and play"
            onward={() => attempt(() => start(wanted)).then(() => setAwaited())}
          />
        </Dialog>
      )}
    </div>
  );
}
