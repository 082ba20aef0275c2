/** The game's own mail, which travels with the turn. */
import { Mail } from "lucide-preact";
import type { VNode } from "preact";
import type { Schema } from "../../api/client";
import { Button } from "../../ui/Button";
import { CheckField, TextField } from "../../ui/fields";
import { Section } from "../../ui/Section";
import { useBridge } from "../Bridge";
import { Controls } from "../parts/layout";
import { Owner } from "../parts/links";

type Letter = Schema<"PlanetsDraft">;

function Outgoing({ letter, index }: { letter: Letter; index: number }): VNode {
  const bridge = useBridge();
  const { turn, atlas } = bridge;
  const to = letter.to ?? [];
  const change = (fields: Partial<Letter>): void =>
    turn.edit((orders) => orders.messages?.splice(index, 1, { ...letter, ...fields }), `letter ${index}`);
  return (
    <Controls class="inset stack tight">
      <small>{to.length === 0 ? "To everybody, unless you choose:" : "To:"}</small>
      <div class="columns tight-rows">
        {bridge.otherSeats.map((seat) => (
          <CheckField
            key={seat}
            label={bridge.seatName(seat)}
            value={to.includes(seat)}
            onChange={(isOn) => change({ to: isOn ? [...to, seat] : to.filter((it) => it !== seat) })}
          />
        ))}
      </div>
      <TextField
        label="Letter"
        rows={4}
        value={letter.text}
        error={letter.text && turn.problemAt(`/messages/${index}`)}
        onChange={(text) => change({ text })}
      />
      <div class="row apart">
        {atlas.setup.options.AllowAnonymousMessages && (
          <CheckField
            label="Hide the sender"
            value={Boolean(letter.anonymous)}
            onChange={(anonymous) => change({ anonymous })}
          />
        )}
        <Button onClick={() => turn.edit((orders) => orders.messages?.splice(index, 1))}>Discard</Button>
      </div>
    </Controls>
  );
}

export function Letters(): VNode {
  const bridge = useBridge();
  const { turn, atlas } = bridge;
  const mayWrite = turn.isOpen && atlas.setup.options.AllowPlayerMessages;
  const write = (to: number[]): void =>
    turn.edit((orders) => {
      orders.messages = [...(orders.messages ?? []), { to, text: "" }];
    });
  return (
    <Section title="Letters" aside={<small>They arrive with the next turn</small>}>
      {atlas.view.messages.map(({ from, to, text }, index) => (
        <article key={index} class="inset stack tight">
          <div class="row">
            {from ? <Owner seat={from} /> : "Anonymous"}
            <small class="grow">to {to.map((seat) => bridge.seatName(seat)).join(", ") || "everybody"}</small>
            {mayWrite && from && from !== atlas.view.seat && (
              <Button onClick={() => write([from])}>Reply</Button>
            )}
          </div>
          <p class="typed">{text}</p>
        </article>
      ))}
      {turn.orders.value.messages?.map((letter, index) => (
        <Outgoing key={index} letter={letter} index={index} />
      ))}
      {mayWrite && (
        <Button icon={Mail} onClick={() => write([])}>
          Write a letter
        </Button>
      )}
    </Section>
  );
}
