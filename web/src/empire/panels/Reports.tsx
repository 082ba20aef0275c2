/** What happened in the last turn. Each line leads to its place on the map. */
import {
  Biohazard,
  Crosshair,
  Crown,
  type LucideIcon,
  Repeat,
  Shield,
  Skull,
  Swords,
  Unlink,
  WheatOff,
} from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Schema } from "../../api/client";
import { IconButton } from "../../ui/Button";
import { CheckField } from "../../ui/fields";
import { Empty } from "../../ui/Loaded";
import { Section } from "../../ui/Section";
import { toast } from "../../ui/toasts";
import { type Desk, useDesk } from "../Desk";
import { describe, describeResult, placesIn, TONES } from "../orders/describe";
import type { Order, Position, Result } from "../types";

type Event = Schema<"EmpireEventReport">;

const EVENT_ICONS: Record<Event["kind"], LucideIcon> = {
  sanctuary_ended: Shield,
  gunfire: Crosshair,
  battle: Swords,
  capital_lost: Crown,
  capital_taken: Crown,
  troops_lost: Skull,
  starvation: WheatOff,
  plague: Biohazard,
  cut_off: Unlink,
  backlog: Unlink,
  abandoned: Skull,
};

function isGoodFor(seat: number, event: Event): boolean {
  if (event.kind === "gunfire") return event.owner !== seat;
  if (event.kind === "battle") return (event.taken_by ?? event.defender?.nation) === seat;
  return event.kind === "capital_taken" || event.kind === "sanctuary_ended";
}

function EventText({ event }: { event: Event }): VNode {
  const Icon = EVENT_ICONS[event.kind];
  return (
    <span class="event-text">
      <Icon size={16} class={isGoodFor(useDesk().realm.view.seat, event) ? "good" : "bad"} aria-hidden />
      {event.text}
    </span>
  );
}

/** The panel stays open, so that the next line is at hand. */
function locate(desk: Desk, places: Position[], isGroup = false): void {
  const [at] = places;
  if (!at) return;
  desk.focus.value =
    isGroup && places.length > 1
      ? { kind: "group", sectors: places }
      : { kind: "sector", at: desk.realm.grid.wrap(at) };
  desk.reveal(at);
}

function Line(props: {
  places: Position[];
  isGroup?: boolean;
  after?: ComponentChildren;
  children: ComponentChildren;
}): VNode {
  const desk = useDesk();
  const { places, isGroup, after, children } = props;
  return (
    <li class="order-line">
      {places.length > 0 ? (
        <button
          type="button"
          class="order-text"
          title="Show on the map"
          onClick={() => locate(desk, places, isGroup)}
        >
          {children}
        </button>
      ) : (
        <p class="order-text">{children}</p>
      )}
      {after}
    </li>
  );
}

export function ResultList({
  results,
  repeat,
}: {
  results: readonly Result[];
  repeat?(order: Order): void;
}): VNode {
  const { realm } = useDesk();
  return (
    <ul class="plain order-list">
      {results.map((result) => (
        <Line
          key={result.index}
          places={placesIn(realm, result.order)}
          isGroup={"sectors" in result.order}
          after={
            repeat &&
            result.order.op !== "pass" && (
              <IconButton icon={Repeat} label="Give it again" onClick={() => repeat(result.order)} />
            )
          }
        >
          {result.order.op === "pass" ? "A telegram, or a pass" : describe(realm, result.order)}
          <small class={TONES[result.status]}>{describeResult(result, "Failed")}</small>
        </Line>
      ))}
    </ul>
  );
}

export function Reports(): VNode {
  const { realm, draft, turn } = useDesk();
  const [wish, setShowsAll] = useState<boolean>();
  const { reports, results, news, sightings, seat, outcome } = realm.view;
  if (!outcome && reports.length + results.length + news.length === 0)
    return <Empty>There is nothing to report.</Empty>;
  const short = results.filter(({ status }) => status !== "done");
  const showsAll = wish ?? reports.length + news.length + short.length === 0;
  const landOf = (nation: number): Position[] =>
    (nation === seat ? realm.start.sectors : sightings.filter(({ owner }) => owner === nation)).map(
      ({ at }) => at,
    );
  const repeat = (order: Order): void => {
    draft.add({ ...order });
    toast("It is among this turn's orders.", "good");
  };
  return (
    <>
      {outcome && (
        <p class="notice info">
          The game is over.{" "}
          {outcome.winners.map((winner) => realm.nationName(winner)).join(" and ") || "Nobody"} won.
        </p>
      )}
      {reports.length > 0 && (
        <Section title="Events">
          <ul class="plain order-list">
            {reports.map((report, index) => (
              <Line key={index} places={"at" in report ? [report.at] : []}>
                <EventText event={report} />
              </Line>
            ))}
          </ul>
        </Section>
      )}
      {news.length > 0 && (
        <Section title="World news">
          <ul class="plain order-list">
            {news.map(({ text, nation }) => (
              <Line key={text} places={landOf(nation)}>
                {text}
              </Line>
            ))}
          </ul>
        </Section>
      )}
      {results.length > 0 && (
        <Section title="Last turn's orders">
          {short.length < results.length && (
            <CheckField
              label={`Show those that were done in full (${results.length - short.length})`}
              value={showsAll}
              onChange={setShowsAll}
            />
          )}
          <ResultList results={showsAll ? results : short} repeat={turn.isOpen ? repeat : undefined} />
        </Section>
      )}
    </>
  );
}
