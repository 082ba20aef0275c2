/** Stances and telegrams. */
import { Send } from "lucide-preact";
import type { VNode } from "preact";
import type { Schema } from "../../api/client";
import { Button } from "../../ui/Button";
import { SelectField } from "../../ui/fields";
import { count } from "../../ui/format";
import { Section } from "../../ui/Section";
import { useDesk } from "../Desk";
import { STANCES } from "../names";
import { OrderList } from "../orders/OrderList";
import { Nation, WhileOpen } from "./parts";

export function Nations(): VNode {
  const { realm, draft } = useDesk();
  const { nations, letters } = realm.view;
  return (
    <>
      <ul class="plain nations" aria-label="Nations">
        {nations
          .toSorted((a, b) => a.place - b.place)
          .map((nation) => (
            <Relation key={nation.seat} nation={nation} />
          ))}
      </ul>
      <Section title="Telegrams">
        {letters.length === 0 && <p class="muted">None came with this turn.</p>}
        {letters.map(({ from, to, text }, index) => (
          <article key={index} class="card stack tight telegram">
            <div class="row apart">
              {from ? <Nation seat={from} /> : "Anonymous"}
              <small>to {to.length > 0 ? `nation ${to.join(", ")}` : "everyone"}</small>
            </div>
            <p class="typed">{text}</p>
            {from && from !== realm.view.seat && (
              <WhileOpen>
                <Button look="link" onClick={() => draft.compose({ op: "telegram", text: "", to: [from] })}>
                  Reply
                </Button>
              </WhileOpen>
            )}
          </article>
        ))}
        <WhileOpen>
          <Button icon={Send} onClick={() => draft.compose({ op: "telegram", text: "" })}>
            Write a telegram
          </Button>
        </WhileOpen>
      </Section>
      <OrderList
        part={{ title: "Sent with this turn", has: ({ op }) => op === "telegram" || op === "declare" }}
      />
    </>
  );
}

function Relation({ nation }: { nation: Schema<"EmpirePublicNation"> }): VNode {
  const { realm, draft, turn } = useDesk();
  const { seat, score, eliminated, stances } = nation;
  const { seat: own, nations } = realm.view;
  const standing = nations[own - 1]?.stances[seat - 1] ?? "neutral";
  const declared = draft.all("declare").filter((order) => order.nation === seat);
  const declare = (stance: Schema<"EmpireStance">): void =>
    draft.supersede(declared, stance === standing ? undefined : { op: "declare", nation: seat, stance });
  const theirs = STANCES.find(({ value }) => value === stances[own - 1])?.label.toLowerCase();
  return (
    <li>
      <div>
        <Nation seat={seat} />
        <small>
          {eliminated ? `Eliminated in turn ${eliminated}` : `Score ${count(score)}`}
          {seat !== own && !eliminated && `, ${theirs} toward you`}
        </small>
      </div>
      {seat !== own && !eliminated && (
        <SelectField
          label={`Stance toward nation ${seat}`}
          hideLabel
          choices={STANCES}
          disabled={!turn.isOpen}
          value={declared.at(-1)?.stance ?? standing}
          onChange={declare}
        />
      )}
    </li>
  );
}
