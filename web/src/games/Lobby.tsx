/** The public games. The filters are in the address, so that a link or the way back keeps them. */
import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { useFresh } from "../api/useFresh";
import { usePages } from "../api/usePages";
import { SelectField, TextField } from "../ui/fields";
import { Page } from "../ui/Page";
import { useSettled } from "../ui/useSettled";
import { PagedGames } from "./GameList";
import { type Filter, LIST_POLL_MS, listGames } from "./lists";
import { RULESETS } from "./rulesets";

const HOUR = 3600;
const DAY = 24 * HOUR;

/** The first choice of each is the usual one. */
const FILTERS: Record<string, Record<string, Filter>> = {
  Show: {
    "With open seats": { open: true },
    "Not started": { status: "lobby" },
    Running: { status: "running" },
    Finished: { status: "finished" },
    All: {},
  },
  Game: { Any: {}, ...Object.fromEntries(RULESETS.map(({ value, label }) => [label, { ruleset: value }])) },
  Pace: {
    Any: {},
    "Up to an hour a turn": { max_period_seconds: HOUR },
    "Up to a day a turn": { min_period_seconds: HOUR + 1, max_period_seconds: DAY },
    Slower: { min_period_seconds: DAY + 1 },
  },
  Players: { Any: {}, Named: { anonymous: false }, Anonymous: { anonymous: true } },
};

export default function Lobby(): VNode {
  const { query, route } = useLocation();
  const set = (name: string, value: string): void =>
    route(`/lobby?${new URLSearchParams({ ...query, [name]: value })}`, true);
  const selects = Object.entries(FILTERS).map(([label, options]) => {
    const choices = Object.entries(options).map(([label, value]) => ({ label, value }));
    const key = label.toLowerCase();
    return {
      label,
      key,
      choices,
      chosen: choices.find((choice) => choice.label === query[key]) ?? choices[0],
    };
  });
  const search = useSettled(query.search || undefined);
  const filter: Filter = Object.assign({ search, limit: 20 }, ...selects.map(({ chosen }) => chosen?.value));
  const pages = usePages(listGames(filter), [JSON.stringify(filter)]);
  useFresh(pages.reload, LIST_POLL_MS);
  return (
    <Page title="Lobby" about="Games that anyone may join or watch.">
      <search class="columns lobby-filters">
        <TextField
          label="Name"
          type="search"
          value={query.search ?? ""}
          onChange={(text) => set("search", text)}
        />
        {selects.map(({ label, key, choices, chosen }) => (
          <SelectField
            key={key}
            label={label}
            choices={choices.map(({ label }) => ({ label, value: label }))}
            value={chosen?.label ?? ""}
            onChange={(choice) => set(key, choice)}
          />
        ))}
      </search>
      <PagedGames
        pages={pages}
        empty={
          <>
            <p>No game fits these filters.</p>
            <a class="button primary" href="/new">
              Create a game
            </a>
          </>
        }
      />
    </Page>
  );
}
