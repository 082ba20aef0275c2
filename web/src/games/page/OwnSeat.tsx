/** What a player can do with their seat: take time off, hand it on, leave, and vote. */
import { Bell } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { NotificationChoices } from "../../account/NotificationChoices";
import { api, ok, type Schema } from "../../api/client";
import { useRequest } from "../../api/useRequest";
import { ActionButton } from "../../forms/ActionButton";
import { FormButton } from "../../forms/Form";
import { MomentField } from "../../forms/inputs";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { CheckField, SelectField, TextField } from "../../ui/fields";
import { moment } from "../../ui/format";
import { Card, Facts } from "../../ui/Page";
import { SeatName } from "../SeatName";
import { isUnderWay, ownSeat, seatChoices, seatName } from "../seating";
import type { Shown } from "./shown";

type Props = Shown & { you: Schema<"OwnPart"> };

const SEAT = "/v1/games/{id}/seats/{seat}";

export function OwnSeat({ game, you, reload }: Props): VNode {
  const params = { path: { id: game.id, seat: you.seat } };
  const seat = ownSeat(game);
  const hasStarted = game.turn > 0;
  const isHolder = hasStarted && !you.stands_in;
  const leaving = you.stands_in ? "Stop standing in" : "Resign";
  return (
    <Card title={you.stands_in ? "You stand in" : "Your seat"}>
      {hasStarted && (
        <Facts
          facts={{
            "Missed in a row": you.misses > 0 && <span class="warn">{you.misses}</span>,
            "Extensions left": game.deadline && seat?.extensions_left,
            "Holiday turns left": isHolder && you.holiday_turns_left,
            "Away until": seat?.away_until && moment(seat.away_until),
          }}
        />
      )}
      <div class="row">
        {game.deadline && Boolean(seat?.extensions_left) && (
          <ActionButton
            label="Put the deadline off"
            warning="This uses one of your extensions, and gives everyone more time for this turn."
            run={() => ok(api.POST(`${SEAT}/extensions`, { params, body: { turn: game.turn } })).then(reload)}
          />
        )}
        {isHolder && isUnderWay(game) && (
          <FormButton<Schema<"Holiday">>
            label={seat?.away_until ? "Change the holiday" : "Go on holiday"}
            initial={{ until: "" }}
            action="Save the holiday"
            submit={({ until, stand_in }) =>
              ok(
                api.PUT(`${SEAT}/holiday`, { params, body: { until, stand_in: stand_in?.trim() || null } }),
              ).then(reload)
            }
          >
            {(form) => (
              <>
                <p class="muted">
                  While you are away, a turn without orders is no miss. Your standing orders go on.
                </p>
                <MomentField label="Until" required {...form.field("until")} />
                <TextField
                  label="Stand-in (optional)"
                  hint="A user who is asked to play your seat meanwhile, and sees all that you see."
                  {...form.fieldOr("stand_in", "")}
                />
              </>
            )}
          </FormButton>
        )}
        {isHolder && seat?.away_until && (
          <ActionButton
            label="End the holiday"
            run={() => ok(api.DELETE(`${SEAT}/holiday`, { params })).then(reload)}
          />
        )}
        {isHolder &&
          (seat?.open ? (
            <ActionButton
              label="Keep my seat"
              run={() => ok(api.DELETE(`${SEAT}/substitute`, { params })).then(reload)}
            />
          ) : (
            <ActionButton
              label="Ask for a substitute"
              warning="You play on until someone takes the seat. That does not count as walking out."
              run={() => ok(api.PUT(`${SEAT}/substitute`, { params, body: {} })).then(reload)}
            />
          ))}
        <NotificationsButton game={game.id} />
        <ActionButton
          label={hasStarted ? leaving : "Leave"}
          look="danger"
          warning={
            isHolder &&
            "You lose the seat at once, and a bot plays it until someone takes it. In a rated game this can lower your reliability."
          }
          run={() => ok(api.DELETE(SEAT, { params })).then(reload)}
        />
      </div>
    </Card>
  );
}

export function NotificationsButton({ game }: { game: string }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={Bell} onClick={() => setOpen(true)}>
        Notifications
      </Button>
      {isOpen && (
        <Dialog title="Notifications of this game" onClose={() => setOpen(false)}>
          <NotificationChoices game={game} onSaved={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}

export function Votes(props: Props): VNode {
  const { game, you, reload } = props;
  const { id } = game;
  const votes = useRequest(() => ok(api.GET("/v1/games/{id}/votes", { params: { path: { id } } })), [game])
    .value?.votes;
  const wishes = ({ pause, resume, draw, concede_to }: Schema<"Ballot">): string =>
    [
      pause && "to pause",
      resume && "to resume",
      draw && "for a draw",
      concede_to && `to concede to ${seatName(props, concede_to)}`,
    ]
      .filter(Boolean)
      .join(", and ");
  const winners = [{ value: null, label: "Nobody" }, ...seatChoices(props)];
  const vote = !you.stands_in && votes && (
    <FormButton<Schema<"Ballot">>
      label="Vote"
      initial={votes.find(({ seat }) => seat === you.seat)?.ballot ?? { concede_to: null }}
      action="Cast the ballot"
      submit={(body) =>
        ok(api.PUT(`${SEAT}/vote`, { params: { path: { id, seat: you.seat } }, body })).then(reload)
      }
    >
      {(form) => (
        <>
          <CheckField
            label={game.status === "paused" ? "Resume the game" : "Pause the game"}
            hint="It takes more than half the players."
            {...form.fieldOr(game.status === "paused" ? "resume" : "pause", false)}
          />
          <CheckField
            label="End it as a draw"
            hint="It takes all the players."
            {...form.fieldOr("draw", false)}
          />
          <SelectField<number | null | undefined>
            label="Concede to"
            hint="It takes all the players outside that seat's team."
            choices={winners}
            {...form.field("concede_to")}
          />
        </>
      )}
    </FormButton>
  );
  return (
    <Card
      title="Votes"
      actions={vote}
      about={votes?.length === 0 && "Nobody votes to pause, to draw or to concede."}
    >
      {Boolean(votes?.length) && (
        <ul class="lines">
          {votes?.map(({ seat, ballot }) => (
            <li key={seat}>
              <SeatName seating={props} seat={seat} /> votes {wishes(ballot)}
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}
