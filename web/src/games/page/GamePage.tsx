/** Everything about a game but its board. */
import { Eye, Play } from "lucide-preact";
import type { VNode } from "preact";
import { useRoute } from "preact-iso";
import { logInAddress } from "../../account/onward";
import { api, ok, Refusal, type Schema } from "../../api/client";
import { user } from "../../api/session";
import { useGame } from "../../api/useGame";
import { useRequest } from "../../api/useRequest";
import { Messages, Scores } from "../../social/panels";
import { hasInbox, useInbox } from "../../social/useInbox";
import { Loaded } from "../../ui/Loaded";
import { Page, type Tab, Tabs } from "../../ui/Page";
import { StatusTag, summary } from "../GameList";
import { AdminTools } from "./AdminTools";
import { Hosting } from "./Hosting";
import { JoinButton } from "./JoinButton";
import { Log } from "./Log";
import { Overview } from "./Overview";
import { Rules } from "./Rules";
import "./page.css";

const POLL_MS = 4000;

export default function GamePage(): VNode {
  const { id = "" } = useRoute().params;
  return <Lookup key={id} id={id} />;
}

function Lookup({ id }: { id: string }): VNode {
  const request = useGame(id, POLL_MS);
  if (request.error instanceof Refusal && [400, 404].includes(request.error.status)) {
    return (
      <Page
        title="There is no such game"
        narrow
        about="It may be deleted, or only for those who are invited."
      >
        {user.value ? <a href="/">Go to my games</a> : <a href={logInAddress(`/games/${id}`)}>Log in</a>}
      </Page>
    );
  }
  return <Loaded request={request}>{(game) => <Sections game={game} reload={request.reload} />}</Loaded>;
}

function Sections({ game, reload }: { game: Schema<"Game">; reload(): Promise<void> }): VNode {
  const { id, you } = game;
  const hasStarted = game.turn > 0;
  const isOver = game.status === "finished";
  const setup = useRequest(
    async () => (hasStarted ? ok(api.GET("/v1/games/{id}/setup", { params: { path: { id } } })) : undefined),
    [hasStarted],
  ).value;
  const inbox = useInbox(game);
  const seating = { game, setup };
  const shown = { ...seating, reload };

  const tabs: (Tab | false)[] = [
    { id: "", label: "Overview", content: <Overview {...shown} /> },
    hasInbox(game) && {
      id: "messages",
      label: inbox.unread > 0 ? `Messages (${inbox.unread})` : "Messages",
      content: (
        <div class="card game-messages">
          <Messages seating={seating} inbox={inbox} />
        </div>
      ),
    },
    hasStarted &&
      (isOver || Boolean(you)) && {
        id: "scores",
        label: "Scores",
        content: (
          <div class="card">
            <Scores seating={seating} />
          </div>
        ),
      },
    { id: "rules", label: "Rules", content: <Rules game={game} /> },
    { id: "log", label: "Log", content: <Log {...seating} /> },
    !isOver &&
      !game.solo &&
      game.host === user.value?.username && { id: "host", label: "Host", content: <Hosting {...shown} /> },
    user.value?.admin === true && { id: "admin", label: "Admin", content: <AdminTools {...shown} /> },
  ];
  const Icon = isOver ? Eye : Play;
  return (
    <Page
      title={game.name}
      about={
        <>
          <StatusTag status={game.status} /> {summary(game)}
        </>
      }
      actions={
        you ? (
          hasStarted && (
            <a class="button primary" href={`/games/${id}/play`}>
              <Icon size={16} aria-hidden />
              {isOver ? "Look at the board" : `Play turn ${game.turn}`}
            </a>
          )
        ) : (
          <JoinButton {...shown} />
        )
      }
    >
      <Tabs base={`/games/${id}`} tabs={tabs.filter((tab) => tab !== false)} />
    </Page>
  );
}
