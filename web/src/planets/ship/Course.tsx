/** A ship's waypoints and warp, and when it arrives. */
import { Crosshair, Navigation, OctagonX, X } from "lucide-preact";
import type { VNode } from "preact";
import { Button, IconButton } from "../../ui/Button";
import { Segments } from "../../ui/fields";
import { count } from "../../ui/format";
import { Section } from "../../ui/Section";
import { type Bridge, useBridge } from "../Bridge";
import { placeAt, type Ship } from "../model/types";
import { GoTo } from "../parts/Find";
import { Controls, Key, Problem } from "../parts/layout";
import { Link } from "../parts/links";

export const WARPS = Array.from({ length: 10 }, (_, value) => ({ value, label: `${value}` }));

export function aimCourse(bridge: Bridge, ship: Ship, isAdded = false): void {
  bridge.aim({
    prompt: isAdded ? "Choose the next waypoint" : "Choose where to fly",
    from: (isAdded && bridge.helm.waypoints(ship).at(-1)) || ship,
    pick(place, isShifted): void {
      bridge.helm.sendTo(ship, place, isAdded);
      if (isShifted) aimCourse(bridge, ship, true);
    },
  });
}

function Waypoints({ ship }: { ship: Ship }): VNode {
  const { atlas, helm, outlook } = useBridge();
  const waypoints = helm.waypoints(ship);
  const course = outlook.shipPlan(ship.id)?.course;
  return (
    <ol class="plain waypoints">
      {waypoints.map((point, index) => {
        const leg = atlas.space.distance(waypoints[index - 1] ?? ship, point);
        const step = course?.steps.find(({ waypoints_left }) => waypoints_left < waypoints.length - index);
        const isReached = step && step.turn !== course?.out_of_fuel;
        return (
          <li key={index}>
            <span class="grow clip">
              <Link to={atlas.thingsAt(point).find(({ kind }) => kind === "planet") ?? placeAt(point)} />
            </span>
            <small class="number">
              {count(Math.round(leg * 10) / 10)} ly{isReached && ` · turn ${step.turn} · ${step.fuel} kt`}
            </small>
            <Controls>
              <IconButton
                icon={X}
                label={`Remove waypoint ${index + 1}`}
                onClick={() => helm.plot(ship, waypoints.toSpliced(index, 1))}
              />
            </Controls>
          </li>
        );
      })}
    </ol>
  );
}

export function Course({ ship }: { ship: Ship }): VNode {
  const bridge = useBridge();
  const { helm, draft } = bridge;
  const [arrival, isBound] = [helm.arrival(ship), helm.destination(ship) !== undefined];
  const status = arrival ? (
    <small class={arrival.isTrouble ? "bad" : "good"}>{arrival.text}</small>
  ) : (
    !isBound && <small>Stays here</small>
  );
  return (
    <Section title="Course" aside={status}>
      <Controls class="course-buttons">
        <Button icon={Crosshair} onClick={() => aimCourse(bridge, ship)}>
          Pick <Key>w</Key>
        </Button>
        <Button icon={Navigation} onClick={() => bridge.open(<GoTo ships={[ship]} />)}>
          Go to <Key>g</Key>
        </Button>
        <Button disabled={!isBound} aria-label="Add a waypoint" onClick={() => aimCourse(bridge, ship, true)}>
          Add
        </Button>
        <Button icon={OctagonX} disabled={!isBound} onClick={() => helm.plot(ship, [])}>
          Stop
        </Button>
      </Controls>
      <Controls class="warp-choice">
        <small aria-hidden>Warp</small>
        <Segments
          label="Warp"
          choices={WARPS}
          value={helm.warp(ship)}
          onChange={(warp) => draft.setShip(ship.id, { warp })}
        />
      </Controls>
      {helm.waypoints(ship).length > 0 && <Waypoints ship={ship} />}
      <Problem text={draft.problem("ships", ship.id, "waypoints", "warp")} />
    </Section>
  );
}
