/** The ways into a game: an open seat, or standing in for someone. */
import type { VNode } from "preact";
import { logInAddress } from "../../account/onward";
import { api, ok, type Schema, sentence } from "../../api/client";
import { user } from "../../api/session";
import { ActionButton } from "../../forms/ActionButton";
import { FormButton } from "../../forms/Form";
import { SelectField } from "../../ui/fields";
import { RaceField } from "../RaceField";
import { raceName } from "../seating";
import type { Shown } from "./shown";

export function Notices({ game }: Pick<Shown, "game">): VNode {
  return (
    <>
      {game.notices.map((notice) => (
        <p key={notice} class="notice info typed">
          {sentence(notice)}
        </p>
      ))}
    </>
  );
}

export function JoinButton(shown: Shown): VNode | null {
  const { game, reload } = shown;
  const { id } = game;
  const me = user.value;
  if (game.status === "finished") return null;
  if (!me) {
    return game.open_seats === 0 ? null : (
      <a class="button primary" href={logInAddress(`/games/${id}`)}>
        Log in to join
      </a>
    );
  }
  const free = game.seats.filter(({ open, bot, offered_to }) => offered_to === me.username || (open ?? !bot));
  const choices = free.map((one) => ({
    value: one.seat,
    label: [`Seat ${one.seat}`, raceName(shown, one), one.team && `team ${one.team}`]
      .filter(Boolean)
      .join(", "),
  }));
  return (
    <>
      {game.stand_in_for?.map((seat) => (
        <ActionButton
          key={seat}
          label={`Stand in for seat ${seat}`}
          look="primary"
          warning="You play beside its player until their holiday ends, and can never take another seat of this game."
          run={() =>
            ok(
              api.POST("/v1/games/{id}/seats/{seat}/stand-in", { params: { path: { id, seat } }, body: {} }),
            ).then(reload)
          }
        />
      ))}
      {(game.open_seats > 0 || free.some(({ offered_to }) => offered_to)) && (
        <FormButton<Schema<"PlanetsWish"> & { seat?: number }>
          label="Join"
          title="Join the game"
          look="primary"
          initial={{}}
          action="Take the seat"
          submit={(body) =>
            ok(api.POST("/v1/games/{id}/seats", { params: { path: { id } }, body })).then(reload)
          }
        >
          {(form) => (
            <>
              <Notices game={game} />
              <SelectField
                label="Seat"
                choices={[{ value: undefined, label: "Any" }, ...choices]}
                {...form.field("seat")}
              />
              {game.ruleset === "planets" && game.turn === 0 && free.some((one) => !raceName(shown, one)) && (
                <RaceField label="Race" {...form.field("race")} />
              )}
            </>
          )}
        </FormButton>
      )}
    </>
  );
}
