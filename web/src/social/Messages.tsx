/** Reading a game's messages, and writing one that arrives at once. */
import { BellOff, Reply } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { api, ok, type Schema } from "../api/client";
import { FormButton } from "../forms/Form";
import { ChipsField } from "../forms/inputs";
import { SeatName } from "../games/SeatName";
import { type Seating, seatName } from "../games/seating";
import { IconButton } from "../ui/Button";
import { moment } from "../ui/format";
import { Paged } from "../ui/Paged";
import { Composer, editUnsent } from "./Composer";
import type { Inbox } from "./useInbox";
import "./social.css";

type Message = Schema<"Message">;

export default function Messages({ seating, inbox }: { seating: Seating; inbox: Inbox }): VNode {
  const { game } = seating;
  const { you, options } = game;
  const [readBefore] = useState(inbox.readUpTo);
  const [muted, setMuted] = useState(you?.muted ?? []);
  useEffect(inbox.markRead, [inbox.pages.value]);

  const others = game.seats
    .filter(({ seat }) => seat !== you?.seat)
    .map(({ seat }) => ({ value: seat, label: <SeatName seating={seating} seat={seat} /> }));
  const canWrite = you && game.status !== "finished" && options.diplomacy !== "none";
  const isPrivateAllowed = options.diplomacy === "full";

  const whole = useRef<HTMLDivElement>(null);
  function reply({ from, to }: Message): void {
    editUnsent(game, {
      to: others.map(({ value }) => value).filter((seat) => seat === from || to.includes(seat)),
    });
    whole.current?.querySelector("textarea")?.focus();
  }

  const muting = you && (
    <FormButton
      label={muted.length > 0 ? `Muted: ${muted.length}` : "Mute"}
      title="Mute seats"
      icon={BellOff}
      look="quiet"
      initial={{ seats: muted }}
      action="Save"
      submit={async (body) => {
        await ok(
          api.PUT("/v1/games/{id}/seats/{seat}/muted", {
            params: { path: { id: game.id, seat: you.seat } },
            body,
          }),
        );
        setMuted(body.seats);
        await inbox.pages.reload();
      }}
    >
      {(form) => (
        <ChipsField
          label="Hide the messages of"
          hint="They are not told."
          choices={others}
          {...form.field("seats")}
        />
      )}
    </FormButton>
  );
  return (
    <div class="stack" ref={whole}>
      {options.diplomacy === "none" && <p class="muted">This game is played without messages.</p>}
      {canWrite && (
        <Composer seating={seating} readers={isPrivateAllowed ? others : []} onSent={inbox.pages.reload} />
      )}
      <div class="row apart">
        <h3>Inbox</h3>
        {canWrite && muting}
      </div>
      <Paged pages={inbox.pages} items={(page) => page.messages} empty="No messages yet.">
        {(messages) => (
          <ul class="plain stack tight" aria-label="Inbox">
            {messages.map((message) => {
              const isOwn = message.from === you?.seat;
              return (
                <Letter
                  key={message.number}
                  seating={seating}
                  message={message}
                  isNew={Boolean(you) && !isOwn && message.number > readBefore}
                  reply={
                    canWrite && isPrivateAllowed && message.from && !isOwn ? () => reply(message) : undefined
                  }
                />
              );
            })}
          </ul>
        )}
      </Paged>
    </div>
  );
}

function Letter(props: { seating: Seating; message: Message; isNew: boolean; reply?(): void }): VNode {
  const { seating, message, isNew, reply } = props;
  const { from, to } = message;
  const readers = to.map((seat) => (seat === seating.game.you?.seat ? "you" : seatName(seating, seat)));
  return (
    <li class={from === seating.game.you?.seat ? "inbox-message own" : "inbox-message"}>
      <header>
        <strong>{from ? <SeatName seating={seating} seat={from} /> : "Anonymous"}</strong>
        {isNew && <span class="tag info">New</span>}
        {reply && <IconButton icon={Reply} label="Reply privately" onClick={reply} />}
      </header>
      <small>
        To <bdi>{readers.join(", ") || "everyone"}</bdi> · {message.with_turn ? "with turn" : "turn"}{" "}
        {message.turn} · {moment(message.sent_at)}
      </small>
      <p class="typed" dir="auto">
        {message.text}
      </p>
    </li>
  );
}
