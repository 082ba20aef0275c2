/** What a game was made with: its schedule, its options and its ruleset's settings. */
import type { VNode } from "preact";
import { api, ok, type Schema } from "../../api/client";
import { useRequest } from "../../api/useRequest";
import { Fold } from "../../forms/inputs";
import { counted, duration, moment, words } from "../../ui/format";
import { Card, Facts } from "../../ui/Page";
import { DIPLOMACIES, EMPIRE_SETTINGS, pace, settingText, VISIBILITIES } from "../describe";
import { RACES, rulesetName } from "../rulesets";
import { Notices } from "./JoinButton";

const DEADLINES_SHOWN = 6;
const LABELS: Record<string, string> = EMPIRE_SETTINGS;

export function Rules({ game }: { game: Schema<"Game"> }): VNode {
  const { options, schedule } = game;
  const params = { path: { id: game.id }, query: { limit: DEADLINES_SHOWN } };
  const coming = useRequest(
    async () =>
      game.status === "finished" ? undefined : ok(api.GET("/v1/games/{id}/deadlines", { params })),
    [game.deadline, game.status, JSON.stringify(schedule)],
  ).value?.deadlines;
  const [main, fine] = sortedSettings(game);
  const misses = options.max_misses ? `After ${options.max_misses} in a row` : "Never";
  return (
    <div class="page-split even">
      <div class="page-body">
        <Card
          title="Schedule"
          about={game.turn === 0 && coming?.length ? "The deadlines are those of a start now." : undefined}
        >
          <Facts
            facts={{
              Turns: pace(schedule),
              "Early, when all are ready":
                schedule.kind !== "manual" && settingText(schedule.run_when_ready ?? true),
              "Time to take that back": schedule.take_back_seconds
                ? duration(schedule.take_back_seconds)
                : undefined,
              "Days off": schedule.kind === "calendar" && schedule.skip?.join(", "),
              ...Object.fromEntries(coming?.map(({ turn, at }) => [`Turn ${turn} ends`, moment(at)]) ?? []),
            }}
          />
        </Card>
        <Card title="Options">
          <Facts
            facts={{
              "Who can see it": VISIBILITIES[options.visibility ?? "public"],
              Messages: DIPLOMACIES[options.diplomacy ?? "full"],
              Rated: settingText(options.rated),
              Anonymous: settingText(options.anonymous),
              Teams: options.teams?.map((team) => team.join(", ")).join(" against "),
              "Least reliability": options.min_reliability ? `${options.min_reliability}%` : undefined,
              "Missed turns cost the seat": options.max_misses == null ? "As suits the pace" : misses,
              "Extensions for each seat": options.extensions,
              "Turns of holiday": options.holiday_turns,
            }}
          />
        </Card>
      </div>
      <div class="page-body">
        <Card
          title={`${rulesetName(game.ruleset)} settings`}
          about="What is not named here has its default."
          actions={<a href={`/manual/${game.ruleset}`}>Manual</a>}
        >
          <Notices game={game} />
          <Facts facts={settingFacts(main)} />
          {fine.length > 0 && (
            <Fold title={counted(fine.length, "more setting")}>
              <Facts facts={settingFacts(fine)} />
            </Fold>
          )}
        </Card>
        <Card
          title="Fair dice"
          about="All luck follows from a secret, which is shown at the end."
          actions={<a href="/manual/archives">How to check</a>}
        >
          <Facts
            facts={{
              "Its hash": <code>{game.secret_hash}</code>,
              "The secret": game.secret && <code>{game.secret}</code>,
            }}
          />
        </Card>
      </div>
    </div>
  );
}

type Setting = [name: string, value: unknown];

/** Those that shape the game, and the fine print. */
function sortedSettings({ ruleset, settings }: Schema<"Game">): [Setting[], Setting[]] {
  if (ruleset === "empire") {
    const all = Object.entries(settings);
    return [all.filter(([name]) => name in LABELS), all.filter(([name]) => !(name in LABELS))];
  }
  const { options, ship_list, ...rest } = settings as Schema<"PlanetsSettings">;
  return [
    Object.entries({ ...rest, ship_list: ship_list && "the host's own" }),
    Object.entries(options ?? {}),
  ];
}

function settingFacts(settings: Setting[]): Record<string, string> {
  const text = ([name, value]: Setting): string =>
    settingText(
      name === "races" && Array.isArray(value) ? value.map((race) => RACES[race - 1]?.label ?? null) : value,
    );
  const given = settings.filter(([, value]) => value != null);
  return Object.fromEntries(given.map((setting) => [LABELS[setting[0]] ?? words(setting[0]), text(setting)]));
}
