/** The host's tools. */
import type { VNode } from "preact";
import { api, ok, type Schema } from "../../api/client";
import { useRequest } from "../../api/useRequest";
import { ActionButton } from "../../forms/ActionButton";
import { Form, FormButton } from "../../forms/Form";
import { PlayerLink } from "../../social/PlayerLink";
import { TextField } from "../../ui/fields";
import { counted } from "../../ui/format";
import { Card } from "../../ui/Page";
import { ScheduleFields } from "../ScheduleFields";
import { NotificationsButton } from "./OwnSeat";
import type { Shown } from "./shown";
import { TurnControls } from "./TurnControls";

const GAME = "/v1/games/{id}";

export function StartButton({ game, reload }: Shown): VNode {
  return (
    <ActionButton
      label="Start the game"
      look="primary"
      warning={game.open_seats > 0 && `Bots will play the ${counted(game.open_seats, "empty seat")}.`}
      run={() => ok(api.POST(`${GAME}/start`, { params: { path: { id: game.id } }, body: {} })).then(reload)}
    />
  );
}

export function FinishButton({ game, reload }: Shown): VNode {
  return (
    <ActionButton
      label="End the game"
      look="danger"
      warning="It ends for good, unrated and with no winner. Every seat's results and orders can then be read."
      run={() => ok(api.POST(`${GAME}/finish`, { params: { path: { id: game.id } }, body: {} })).then(reload)}
    />
  );
}

export function Hosting(shown: Shown): VNode {
  const { game, reload } = shown;
  const params = { path: { id: game.id } };
  return (
    <div class="page-split even">
      <Card title="Run the game" about="All that you do here goes into the log, which everyone can read.">
        <div class="row">
          {game.status === "lobby" && <StartButton {...shown} />}
          <TurnControls {...shown} base={GAME} />
        </div>
        <div class="row">
          <FormButton
            label="Change the schedule"
            initial={game.schedule}
            action="Save the schedule"
            submit={(body) => ok(api.PUT(`${GAME}/schedule`, { params, body })).then(reload)}
          >
            {(form) => (
              <>
                <p class="muted">It holds from the open turn on. A quicker one can make the game unrated.</p>
                <ScheduleFields entry={form} />
              </>
            )}
          </FormButton>
          <FormButton
            label="Hand hosting over"
            initial={{ player: "" }}
            action="Hand it over"
            submit={({ player }) =>
              ok(api.PUT(`${GAME}/host`, { params, body: { player: player.trim() } })).then(reload)
            }
          >
            {(form) => <TextField label="New host" hint="A username." required {...form.field("player")} />}
          </FormButton>
          <NotificationsButton game={game.id} />
          <FinishButton {...shown} />
        </div>
      </Card>
      <Invitations id={game.id} />
    </div>
  );
}

function Invitations({ id }: { id: string }): VNode {
  const params = { path: { id } };
  const list = useRequest(() => ok(api.GET(`${GAME}/invitations`, { params })), []);
  const invite = ({ player }: Schema<"NamedPlayer">): Promise<void> =>
    ok(api.POST(`${GAME}/invitations`, { params, body: { player: player.trim() } })).then(list.reload);
  const withdraw = (username: string): Promise<void> =>
    ok(api.DELETE(`${GAME}/invitations/{username}`, { params: { path: { id, username } } })).then(
      list.reload,
    );
  return (
    <Card title="Invitations">
      <Form initial={{ player: "" }} action="Invite" submit={invite} clears>
        {(form) => <TextField label="Username" required {...form.field("player")} />}
      </Form>
      <ul class="lines">
        {list.value?.players.map((name) => (
          <li key={name}>
            <div class="grow">
              <PlayerLink name={name} />
            </div>
            <ActionButton label="Withdraw" run={() => withdraw(name)} />
          </li>
        ))}
      </ul>
    </Card>
  );
}
