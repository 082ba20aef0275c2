/** What a host and an admin can both do, each by routes of their own. */
import type { VNode } from "preact";
import { api, ok } from "../../api/client";
import { ActionButton } from "../../forms/ActionButton";
import { FormButton } from "../../forms/Form";
import { DurationField } from "../../forms/inputs";
import { SelectField, TextField } from "../../ui/fields";
import { hasPerson, isUnderWay, seatChoices } from "../seating";
import type { Shown } from "./shown";

const HOUR = 3600;

export function TurnControls(props: Shown & { base: "/v1/games/{id}" | "/v1/admin/games/{id}" }): VNode {
  const { game, reload, base } = props;
  const { id, turn, status } = game;
  const params = { path: { id } };
  const seats = seatChoices(props, (seat) => turn > 0 || hasPerson(game, seat) || seat.open === null);
  const [firstSeat] = seats;
  return (
    <>
      {status === "running" && (
        <>
          <ActionButton
            label="Run the turn now"
            warning={`Turn ${turn} takes no more orders, also from those who are not ready.`}
            run={() => ok(api.POST(`${base}/run`, { params, body: { turn } })).then(reload)}
          />
          <ActionButton
            label="Pause"
            run={() => ok(api.POST(`${base}/pause`, { params, body: {} })).then(reload)}
          />
        </>
      )}
      {(status === "paused" || (status === "halted" && base !== "/v1/games/{id}")) && (
        <ActionButton
          label="Resume"
          look="primary"
          run={() => ok(api.POST(`${base}/resume`, { params, body: {} })).then(reload)}
        />
      )}
      {isUnderWay(game) && game.schedule.kind !== "manual" && (
        <FormButton
          label="Extend the turn"
          initial={{ seconds: HOUR }}
          action="Extend"
          submit={({ seconds }) =>
            ok(
              api.POST(`${base}/extend`, {
                params,
                body: { turn, seconds: game.extended_seconds + seconds },
              }),
            ).then(reload)
          }
        >
          {(form) => <DurationField label="Time to add" {...form.field("seconds")} />}
        </FormButton>
      )}
      {firstSeat && status !== "finished" && !game.solo && (
        <FormButton
          label="Replace a player"
          danger
          initial={{ seat: firstSeat.value, player: "" }}
          action="Replace"
          submit={({ seat, player }) => {
            const request = { params: { path: { id, seat } }, body: { player: player.trim() || null } };
            return ok(api.POST(`${base}/seats/{seat}/replace`, request)).then(reload);
          }}
        >
          {(form) => (
            <>
              <p class="muted">
                The seat's player is removed, and can return only by invitation. The game may become unrated.
              </p>
              <SelectField label="Seat" choices={seats} {...form.field("seat")} />
              {!game.options.anonymous && (
                <TextField label="Offer it only to (optional)" hint="A username." {...form.field("player")} />
              )}
            </>
          )}
        </FormButton>
      )}
    </>
  );
}
