/** Letters, and the alliances that are offered and received. */
import type { VNode } from "preact";
import type { Schema } from "../../api/client";
import { CheckField, SelectField } from "../../ui/fields";
import { counted } from "../../ui/format";
import { keysOf } from "../../ui/names";
import { Section } from "../../ui/Section";
import { useBridge } from "../Bridge";
import { ordered } from "../model/Draft";
import { Controls, Problem } from "../parts/layout";
import { Owner } from "../parts/links";
import { Letters } from "./Letters";
import "./Allies.css";

type Offer = Schema<"PlanetsOffer">;

const LEVELS: Record<keyof Offer, { label: string; about: string }> = {
  combat: { label: "Combat", about: "You do not attack them." },
  mines: { label: "Mines", about: "Your minefields let them pass." },
  planets: { label: "Planets", about: "They see your planets, and are served there." },
  ships: { label: "Ships", about: "They see all your ships." },
  vision: { label: "Vision", about: "They learn what your sensors find." },
};
const TERMS = [
  { value: "no", label: "No" },
  { value: "conditional", label: "If they do too" },
  { value: "yes", label: "Yes" },
] as const;

function inWords(offer: Offer): string {
  const granted = keysOf(LEVELS).filter((level) => (offer[level] ?? "no") !== "no");
  return (
    granted.map((level) => (offer[level] === "yes" ? level : `${level} (if you do too)`)).join(", ") ||
    "no levels"
  );
}

function Relation({ seat }: { seat: number }): VNode {
  const { atlas, turn } = useBridge();
  const { setup, view } = atlas;
  const { offered, received } = view.alliances.find((it) => it.seat === seat) ?? {};
  const orders = turn.orders.value.alliances ?? [];
  const index = orders.findIndex((it) => it.seat === seat);
  const offer = ordered(orders[index]?.offer, offered);
  const setOffer = (next: Offer | null): void =>
    turn.edit((draft) => {
      const others = orders.filter((it) => it.seat !== seat);
      draft.alliances = next || offered ? [...others, { seat, offer: next }] : others;
    });

  const team = setup.seats[seat - 1]?.team;
  const isTeammate = team != null && team === setup.seats[view.seat - 1]?.team;
  const status = isTeammate
    ? "Teammate"
    : offered && received
      ? "Ally"
      : received
        ? "Offers an alliance"
        : offer && "Offer made";
  const [score, holder] = [view.scores.find((it) => it.seat === seat), turn.game.value.seats[seat - 1]];
  const facts = [
    holder?.player ?? (holder?.bot && "Bot"),
    score?.planets != null && counted(score.planets, "planet"),
    score?.starbases != null && counted(score.starbases, "base"),
    score?.capital_ships != null && counted(score.capital_ships, "warship"),
    score?.freighters != null && counted(score.freighters, "freighter"),
  ];
  return (
    <li>
      <details open={Boolean(received) !== Boolean(offered) || undefined}>
        <summary class="relation">
          <Owner seat={seat} /> {status && <span class={`tag ${received ? "good" : "muted"}`}>{status}</span>}
          <small>{facts.filter(Boolean).join(" · ")}</small>
        </summary>
        {received && <p class="muted">They grant you: {inWords(received)}.</p>}
        {!isTeammate && setup.options.CPEnableAllies !== "no" && (
          <Controls>
            <CheckField
              label="Offer an alliance"
              value={Boolean(offer)}
              onChange={(isOn) => setOffer(isOn ? (offered ?? { combat: "conditional" }) : null)}
            />
            {offer && (
              <div class="columns">
                {keysOf(LEVELS).map((level) => (
                  <SelectField
                    key={level}
                    label={LEVELS[level].label}
                    hint={LEVELS[level].about}
                    choices={TERMS}
                    value={offer[level] ?? "no"}
                    onChange={(terms) => setOffer({ ...offer, [level]: terms })}
                  />
                ))}
              </div>
            )}
          </Controls>
        )}
        <Problem text={turn.problemAt(`/alliances/${index}`)} />
      </details>
    </li>
  );
}

export function Allies(): VNode {
  return (
    <div class="stack loose">
      <Letters />
      <Section title="Alliances">
        <ul class="plain ruled">
          {useBridge().otherSeats.map((seat) => (
            <Relation key={seat} seat={seat} />
          ))}
        </ul>
      </Section>
    </div>
  );
}
