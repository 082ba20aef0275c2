/** What an admin can do to any game. */
import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { Audit } from "../../admin/Audit";
import { api, ok } from "../../api/client";
import { ActionButton } from "../../forms/ActionButton";
import { FormButton } from "../../forms/Form";
import { NumberField } from "../../ui/fields";
import { Card } from "../../ui/Page";
import { isUnderWay } from "../seating";
import { FinishButton, StartButton } from "./Hosting";
import type { Shown } from "./shown";
import { TurnControls } from "./TurnControls";

const GAME = "/v1/admin/games/{id}";

export function AdminTools(shown: Shown): VNode {
  const { game, reload } = shown;
  const { route } = useLocation();
  const params = { path: { id: game.id } };
  const isOver = game.status === "finished";
  return (
    <>
      <Card title="As an admin" about="The players see each of these deeds in the game's log.">
        <div class="row">
          {game.status === "lobby" && <StartButton {...shown} />}
          <TurnControls {...shown} base={GAME} />
          {isUnderWay(game) && (
            <ActionButton
              label="Halt"
              look="danger"
              warning="No turn runs and no orders are taken until an admin resumes the game."
              run={() => ok(api.POST(`${GAME}/halt`, { params, body: {} })).then(reload)}
            />
          )}
          {game.turn > 0 && !isOver && (
            <FormButton
              label="Rewind"
              danger
              initial={{ turn: game.turn }}
              action="Rewind the game"
              submit={(body) => ok(api.POST(`${GAME}/rewind`, { params, body })).then(reload)}
            >
              {(form) => (
                <>
                  <p class="muted">
                    The game comes back paused, with that turn's orders kept and with new dice.
                  </p>
                  <NumberField
                    label="To turn"
                    min={game.first_turn}
                    max={game.turn}
                    slider
                    {...form.field("turn")}
                  />
                </>
              )}
            </FormButton>
          )}
          {!isOver && <FinishButton {...shown} />}
          <ActionButton
            label="Delete the game"
            look="danger"
            warning="All its turns, orders and messages are gone for good. Its players are told."
            run={() => ok(api.DELETE(GAME, { params })).then(() => route("/admin/games"))}
          />
        </div>
      </Card>
      <h2>What admins have done</h2>
      <Audit game={game} />
    </>
  );
}
