/** What happened in the last turn, by topic. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Schema } from "../../api/client";
import { TextField } from "../../ui/fields";
import { Empty } from "../../ui/Loaded";
import { useBridge } from "../Bridge";
import { aboutOf } from "../parts/about";
import { Linked, named } from "../parts/links";

type News = Schema<"PlanetsNews">;

/** The gravest first. A kind that is not here goes under "Routine". */
const TOPICS: Record<string, News["kind"][]> = {
  Fighting: [
    "ship_destroyed",
    "ship_captured",
    "planet_conquered",
    "starbase_destroyed",
    "ground_combat",
    "boarded",
    "surrendered",
    "robbed",
    "pillaged",
    "sabotaged",
    "glory_device",
    "glory_hit",
    "glory_blast",
    "mine_hit",
    "web_drained",
    "fighting_cut_short",
  ],
  Trouble: [
    "orders_refused",
    "ship_failed",
    "planet_failed",
    "ran_dry",
    "riots",
    "civil_war",
    "tax_refused",
    "planet_abandoned",
    "climate_deaths",
    "clans_eaten",

    "storm_dragged",
    "cloak_lost",
    "exposed",
    "spy_noticed",
    "code_changed",
    "ion_pulse",
  ],
  Growth: [
    "colonized",
    "ship_built",
    "starbase_built",
    "queued",
    "natives_appeared",
    "ship_given",
    "planet_given",
    "refitted",
  ],
  Sightings: ["planet_scanned", "explosion", "meteor", "meteor_shower"],
  Minefields: ["mines_laid", "mines_exploded", "mines_swept", "mines_scooped", "mines_passed", "web_emptied"],
};
const ROUTINE = "Routine";
/** A longer list starts folded, unless it is grave. */
const MOST_UNFOLDED = 12;

const topicOf = ({ kind }: News): string =>
  Object.keys(TOPICS).find((it) => TOPICS[it]?.includes(kind)) ?? ROUTINE;
export const isGrave = (news: News): boolean => ["Fighting", "Trouble"].includes(topicOf(news));

export function Reports(): VNode {
  const bridge = useBridge();
  const { reports, outcome } = bridge.atlas.view;
  const [query, setQuery] = useState("");
  const wanted = query.trim().toLowerCase();
  const byTopic = Map.groupBy(
    reports.filter(({ text }) => named(bridge, text).toLowerCase().includes(wanted)),
    topicOf,
  );
  return (
    <div class="stack">
      {outcome && (
        <p class="notice good">
          The game is over. Winners:{" "}
          {outcome.winners.map((seat) => bridge.seatName(seat)).join(", ") || "nobody"}.
        </p>
      )}
      {reports.length > 0 && (
        <TextField
          label="Search the reports"
          hideLabel
          type="search"
          placeholder="Search"
          value={query}
          onChange={setQuery}
        />
      )}
      {byTopic.size === 0 && <Empty>{wanted ? "No report says that." : "There is nothing to report."}</Empty>}
      {[...Object.keys(TOPICS), ROUTINE].map((topic) => {
        const news = byTopic.get(topic);
        return (
          news && (
            <details key={topic} open={news.length <= MOST_UNFOLDED || news.some(isGrave) || wanted !== ""}>
              <summary>
                {topic} <small>{news.length}</small>
              </summary>
              <ul class="plain ruled">
                {news.map((report, index) => (
                  <li key={index}>
                    <Linked text={report.text} panel="reports" />
                    {report.kind === "planet_scanned" && (
                      <small> {aboutOf(bridge, { kind: "planet", id: report.planet })}</small>
                    )}
                  </li>
                ))}
              </ul>
            </details>
          )
        );
      })}
    </div>
  );
}
