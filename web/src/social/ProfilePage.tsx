/** A player's record, and their public games. */
import type { VNode } from "preact";
import { useRoute } from "preact-iso";
import { api, ok, type Schema } from "../api/client";
import { user } from "../api/session";
import { usePages } from "../api/usePages";
import { useRequest } from "../api/useRequest";
import { ActionButton } from "../forms/ActionButton";
import { PagedGames } from "../games/GameList";
import { listGames } from "../games/lists";
import { count } from "../ui/format";
import { Loaded } from "../ui/Loaded";
import { Page, Tiles } from "../ui/Page";
import { ReportButton } from "./ReportButton";
import { useBlocks } from "./useBlocks";

export default function ProfilePage(): VNode {
  const { username = "" } = useRoute().params;
  return <Lookup key={username} username={username} />;
}

function Lookup({ username }: { username: string }): VNode {
  const request = useRequest(
    () => ok(api.GET("/v1/players/{username}", { params: { path: { username } } })),
    [],
  );
  return <Loaded request={request}>{(profile) => <Profile profile={profile} />}</Loaded>;
}

function Profile({ profile }: { profile: Schema<"Profile"> }): VNode {
  const { username } = profile;
  const played = usePages(listGames({ player: username, limit: 10 }), []);
  const hosted = usePages(listGames({ host: username, limit: 10 }), []);
  const isOther = user.value && user.value.username !== username;
  return (
    <Page
      title={username}
      about={<a href="/manual/hosting#standing">How rating and reliability are counted</a>}
      actions={isOther && <Defences username={username} />}
    >
      <Tiles
        figures={{
          Rating: profile.rating,
          "Rated games": count(profile.rated_games),
          Reliability: `${profile.reliability}%`,
          "Turns kept": count(profile.turns_kept),
          "Turns missed": count(profile.turns_missed),
          Walkouts: count(profile.walkouts),
        }}
      />
      <h2>Plays in</h2>
      <PagedGames pages={played} empty="No public games." />
      <h2>Hosts</h2>
      <PagedGames pages={hosted} empty="No public games." />
    </Page>
  );
}

function Defences({ username }: { username: string }): VNode {
  const { blocked, setBlocked } = useBlocks();
  const isBlocked = blocked.includes(username);
  return (
    <>
      <ActionButton label={isBlocked ? "Unblock" : "Block"} run={() => setBlocked(username, !isBlocked)} />
      <ReportButton whom={{ player: username }} />
    </>
  );
}
