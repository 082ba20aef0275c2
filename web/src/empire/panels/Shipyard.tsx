/** The ships that a harbor can build, with their prices and what it lacks for the others. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Schema } from "../../api/client";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { CheckField } from "../../ui/fields";
import { count, counted } from "../../ui/format";
import { keysOf } from "../../ui/names";
import { useDesk } from "../Desk";
import { ITEMS, itemName, placeName, SHIPS } from "../names";
import type { Sector } from "../types";

type Spec = Schema<"EmpireShipSpec">;

function lacks(spec: Spec, { items, avail }: Sector, tech: number): string {
  const gaps: [number, string][] = [
    [spec.tech - tech, "technology"],
    [spec.lcm - (items.lcm ?? 0), itemName("lcm")],
    [spec.hcm - (items.hcm ?? 0), itemName("hcm")],
    [spec.work - avail, "work"],
  ];
  const missing = gaps.filter(([gap]) => gap > 0).map(([gap, name]) => `${count(gap)} ${name}`);
  return missing.length > 0 ? `Lacks ${missing.join(", ")}` : "Lacks money, or a more efficient harbor";
}

function traitsOf({ speed, armor, guns, gathers, capacity }: Spec): string {
  const holds = keysOf(ITEMS).flatMap((item) => (capacity[item] ? `${count(capacity[item])} ${item}` : []));
  const traits = [
    `Speed ${speed}`,
    `armor ${armor}`,
    guns > 0 && counted(guns, "gun"),
    gathers && `gathers ${gathers}`,
  ];
  return `${traits.filter(Boolean).join(", ")}. Holds ${holds.join(", ")}.`;
}

export function Shipyard({ harbor }: { harbor: Sector }): VNode {
  const desk = useDesk();
  const { realm, draft } = desk;
  const [showsAll, setShowsAll] = useState(false);
  const { at, items, avail } = harbor;
  const tech = realm.now.nation.levels.tech / 1000;
  const possible = realm.plans?.harbors.find((plan) => realm.grid.same(plan.at, at))?.can_build ?? [];
  const specs = realm.tables.ship_types
    .filter((spec) => showsAll || spec.tech <= tech)
    .sort((a, b) => a.tech - b.tech);
  const build = ({ type }: Spec): void => {
    draft.add({ op: "build", at, type });
    desk.ask(undefined);
  };
  return (
    <Dialog title={`Build a ship at ${placeName(at)}`} wide onClose={() => desk.ask(undefined)}>
      <p class="muted">
        The harbor has {count(items.lcm ?? 0)} light materials (lcm), {count(items.hcm ?? 0)} heavy materials
        (hcm) and {count(avail)} work.
      </p>
      <ul class="plain shipyard">
        {specs.map((spec) => (
          <li key={spec.type}>
            <div class="grow">
              <strong>{SHIPS[spec.type]}</strong>
              <p>
                ${count(spec.cost)}, {spec.lcm} lcm, {spec.hcm} hcm, {spec.work} work
              </p>
              <small>{traitsOf(spec)}</small>
              {!possible.includes(spec.type) && <small class="warn">{lacks(spec, harbor, tech)}.</small>}
            </div>
            <Button
              aria-label={`Build: ${SHIPS[spec.type]}`}
              disabled={!possible.includes(spec.type)}
              onClick={() => build(spec)}
            >
              Build
            </Button>
          </li>
        ))}
      </ul>
      <CheckField label="Show ships beyond your technology" value={showsAll} onChange={setShowsAll} />
    </Dialog>
  );
}
