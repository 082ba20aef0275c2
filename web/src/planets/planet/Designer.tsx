/** The dialog that designs a ship and shows its bill. */
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { type Choice, NumberField, SelectField } from "../../ui/fields";
import { count } from "../../ui/format";
import { useBridge } from "../Bridge";
import { ordered } from "../model/Draft";
import { GOODS, isNothing, lacking, listed, sum, times } from "../model/goods";
import { basePrice, missingParts, partsOn, SHELVES, type Shelf, techPrice } from "../model/prices";
import type { Base, Design, Goods, Hull, Planet } from "../model/types";
import { functionsOf, meritsOf, mountsOf, sizeOf } from "../ship/hulls";
import { withoutShip, withShip } from "./bases";
import { goalsOf, setGoals } from "./Governor";
import "./Designer.css";

const PAID_IN = ["megacredits", "tritanium", "duranium", "molybdenum"] as const;

/** The next base starts from the last design, if its race has that hull. */
const lastDesign = signal<Design>();

function fitted(design: Design, hull: Hull): Design {
  return { ...design, hull: hull.id, beams: hull.max_beams, launchers: hull.max_launchers };
}

/** Without the types of weapons that it has none of. */
function plain({ hull, engine, beam_type, beams, torpedo_type, launchers }: Design): Design {
  return {
    hull,
    engine,
    ...(beams ? { beam_type, beams } : {}),
    ...(launchers ? { torpedo_type, launchers } : {}),
  };
}

function Bill({ rows }: { rows: [label: string, goods: Goods, tone?: string][] }): VNode {
  return (
    <table class="bill">
      <thead>
        <tr>
          <th scope="col">Cost</th>
          {PAID_IN.map((good) => (
            <th key={good} scope="col" title={GOODS[good].label}>
              {GOODS[good].short}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([label, goods, tone]) => (
          <tr key={label} class={tone}>
            <th scope="row">{label}</th>
            {PAID_IN.map((good) => (
              <td key={good}>{goods[good] ? count(goods[good]) : "–"}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Designer({ planet, base }: { planet: Planet; base: Base }): VNode {
  const bridge = useBridge();
  const { atlas, draft, purse, focus } = bridge;
  const { setup } = atlas;
  const orders = draft.base(planet.id);
  const hulls = (atlas.race(atlas.view.seat)?.hulls ?? []).map((id) => atlas.hull(id));
  const best = (shelf: Shelf): number =>
    partsOn(setup, shelf).findLast(({ tech }) => tech <= base.tech[SHELVES[shelf]])?.id ?? 1;

  const [design, setDesign] = useState((): Design => {
    const parts = {
      hull: hulls[0]?.id ?? 1,
      engine: best("engines"),
      beam_type: best("beams"),
      torpedo_type: best("launchers"),
    };
    const earlier = [
      ordered(orders.build_order, base.build_order),
      goalsOf(bridge, planet).repeat_build,
      lastDesign.value,
    ];
    const start = earlier.find((it) => hulls.some(({ id }) => id === it?.hull));
    return start ? { ...parts, ...plain(start) } : fitted(parts, atlas.hull(parts.hull));
  });
  const hull = atlas.hull(design.hull);

  const bare = withoutShip(setup, base, orders);
  const stock = purse.left(planet, { ...draft.planet(planet.id), sell_supplies: 0, starbase: bare });
  const priceOf = (it: Design): Goods =>
    sum([basePrice(setup, base, withShip(setup, base, orders, it)), times(basePrice(setup, base, bare), -1)]);
  const wanted = withShip(setup, base, orders, plain(design));
  const [price, lacks] = [priceOf(design), lacking(stock, priceOf(design))];
  const tech = sum([techPrice(setup, base, wanted.tech), times(techPrice(setup, base, bare.tech), -1)]);
  const parts = missingParts(setup, base, orders, design);

  const choices = (shelf: Shelf): Choice<number>[] =>
    partsOn(setup, shelf).map(({ id, name, tech: level }) => {
      const stored = base.storage[shelf]?.[id];
      return {
        value: id,
        label: `${name} · tech ${level}${stored ? ` · ${stored} in store` : ""}`,
        about: meritsOf(setup, shelf, id),
      };
    });
  const change = (fields: Partial<Design>): void => setDesign({ ...design, ...fields });
  const finish = (order: () => void): void => {
    order();
    lastDesign.value = design;
    focus.closeDialog();
  };

  return (
    <Dialog title={`Design a ship at ${planet.name}`} wide onClose={focus.closeDialog}>
      <div class="designer">
        <div class="hull-list" role="radiogroup" aria-label="Hull">
          {hulls.map((it) => (
            <label key={it.id}>
              <input
                type="radio"
                name="hull"
                checked={it === hull}
                autofocus={it === hull}
                onChange={() => setDesign(fitted(design, it))}
              />
              <span>
                {it.name}
                <small>{[sizeOf(it), mountsOf(it), functionsOf(it)].filter(Boolean).join(" · ")}</small>
              </span>
              <small class="number">
                tech {it.tech}
                {!isNothing(lacking(stock, priceOf(fitted(design, it)))) && (
                  <span class="warn">can't pay</span>
                )}
              </small>
            </label>
          ))}
        </div>
        <div class="stack tight">
          <SelectField
            label="Engines"
            choices={choices("engines")}
            value={design.engine}
            onChange={(engine) => change({ engine })}
          />
          {hull.max_beams > 0 && (
            <div class="battery">
              <SelectField
                label="Beam type"
                choices={choices("beams")}
                value={design.beam_type}
                onChange={(beam_type) => change({ beam_type })}
              />
              <NumberField
                label="Beams"
                max={hull.max_beams}
                value={design.beams ?? 0}
                onChange={(beams) => change({ beams })}
              />
            </div>
          )}
          {hull.max_launchers > 0 && (
            <div class="battery">
              <SelectField
                label="Torpedo type"
                choices={choices("launchers")}
                value={design.torpedo_type}
                onChange={(torpedo_type) => change({ torpedo_type })}
              />
              <NumberField
                label="Launchers"
                max={hull.max_launchers}
                value={design.launchers ?? 0}
                onChange={(launchers) => change({ launchers })}
              />
            </div>
          )}
          <Bill
            rows={[
              ["Tech levels", tech],
              ...parts.map(({ part, amount }): [string, Goods] => [
                amount > 0 ? `${amount} × ${part.name}` : `${part.name}, in store`,
                times(part.cost, amount),
              ]),
              ["In all", price, "total"],
              ["At hand, with supplies", { ...stock, megacredits: stock.megacredits + stock.supplies }],
              ["Missing", lacks, isNothing(lacks) ? "muted" : "bad"],
            ]}
          />
        </div>
      </div>
      <div class="row end designer-actions">
        {!isNothing(lacks) && <span class="bad grow">It lacks {listed(lacks)}.</span>}
        <Button
          title="The governor orders it whenever the planet can pay"
          onClick={() => finish(() => setGoals(bridge, planet, { repeat_build: plain(design) }))}
        >
          Build whenever possible
        </Button>
        <Button
          look="primary"
          disabled={!isNothing(lacks)}
          onClick={() => finish(() => purse.buy(planet, { starbase: wanted }))}
        >
          Build it
        </Button>
      </div>
    </Dialog>
  );
}
