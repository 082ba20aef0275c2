/** Last turn's battles. */
import { Dices, Play } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../ui/Button";
import { Empty } from "../../ui/Loaded";
import { SeatBadge } from "../../ui/seats";
import { useBridge } from "../Bridge";
import { placeAt } from "../model/types";
import { Link } from "../parts/links";
import { SIDES } from "./Film";
import { Odds } from "./Odds";
import { Replay } from "./Replay";
import { fateOf, partyName } from "./units";
import "./combat.css";

export function Combat(): VNode {
  const bridge = useBridge();
  const { atlas } = bridge;
  return (
    <div class="stack">
      <Button icon={Dices} onClick={() => bridge.open(<Odds about={bridge.selected.value} />)}>
        Odds of a fight
      </Button>
      {atlas.view.battles.length === 0 && <Empty>There was no battle last turn.</Empty>}
      {atlas.view.battles.map(({ at, parties, recording, outcome }, index) => (
        <article key={index} class="inset stack tight">
          <div class="row apart">
            <Link to={atlas.thingsAt(at)[0] ?? placeAt(at)} panel="combat">
              At {atlas.placeName(at)}
            </Link>
            <Button icon={Play} onClick={() => bridge.open(<Replay first={index} />)}>
              Watch
            </Button>
          </div>
          {SIDES.map((side) => (
            <div key={side} class="row apart">
              <SeatBadge seat={recording.units[side].seat}>{partyName(atlas, parties[side])}</SeatBadge>
              <small class={outcome[side].fate === "survived" ? "" : "bad"}>
                {fateOf(outcome[side], recording.units[side].planet)}
              </small>
            </div>
          ))}
        </article>
      ))}
    </div>
  );
}
