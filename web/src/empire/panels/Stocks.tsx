/** A sector's people and goods, and how they come and go. */
import { Crosshair, MoveRight, X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, IconButton } from "../../ui/Button";
import { NumberField } from "../../ui/fields";
import { count } from "../../ui/format";
import { keysOf } from "../../ui/names";
import { Section } from "../../ui/Section";
import { useDesk } from "../Desk";
import { COMPASS, ITEMS, itemName } from "../names";
import { centerAim, moveAim } from "../orders/aims";
import { MOST_OF_AN_ITEM } from "../orders/fields";
import { giveStanding, setThreshold, thresholdOf } from "../orders/standing";
import type { Item, Sector } from "../types";
import { DeliveryForm } from "./BulkOrders";
import { HoldingFigure } from "./HoldingFigure";
import { PlaceLink, WhileOpen } from "./parts";

export function Stocks({ sector }: { sector: Sector }): VNode {
  const desk = useDesk();
  const { realm, turn } = desk;
  const [showsAll, setShowsAll] = useState(false);
  // A row stays once it has been shown, so that it does not vanish while its threshold is retyped.
  const [shown] = useState(() => new Set<Item>(["civ", "food"]));
  const product = realm.spec(sector.planned_type)?.product;
  const stocks = [
    sector.items,
    sector.thresholds,
    realm.start.find(sector)?.items,
    realm.next?.find(sector)?.items,
    product?.inputs,
  ];
  for (const item of keysOf(ITEMS)) {
    const isMade = product && "item" in product.output && product.output.item === item;
    if (showsAll || isMade || stocks.some((stock) => stock?.[item])) shown.add(item);
  }
  const needsCenter = !sector.center && Object.keys(sector.thresholds).length > 0;
  return (
    <section class="stock-rows" aria-label="People and goods">
      <h3>People and goods</h3>
      <small title="Distribution keeps the stock at this level">Threshold</small>
      <small>{turn.isOpen && "Move"}</small>
      {keysOf(ITEMS)
        .filter((item) => shown.has(item))
        .map((item) => (
          <div key={item} class="stock-row">
            <HoldingFigure of={sector} label={ITEMS[item]} field={`/items/${item}`} />
            <NumberField
              label={`Threshold for ${itemName(item)}`}
              hideLabel
              max={MOST_OF_AN_ITEM}
              disabled={!turn.isOpen}
              value={thresholdOf(desk, sector, item)}
              onChange={(amount) => setThreshold(desk, sector, item, amount)}
            />
            <WhileOpen>
              <IconButton
                look="plain"
                icon={MoveRight}
                label={`Move ${itemName(item)}`}
                disabled={!sector.items[item] && !realm.start.find(sector)?.items[item]}
                onClick={() => desk.startAim(moveAim(desk, sector, item))}
              />
            </WhileOpen>
          </div>
        ))}
      <div class="row apart">
        <small class="warn">{needsCenter && "Thresholds need a distribution center."}</small>
        {turn.isOpen && shown.size < keysOf(ITEMS).length && (
          <Button look="link" onClick={() => setShowsAll(true)}>
            Show all goods
          </Button>
        )}
      </div>
    </section>
  );
}

export function Supply({ sector }: { sector: Sector }): VNode {
  const desk = useDesk();
  const { center, deliveries } = sector;
  const sectors = [sector.at];
  return (
    <Section title="Supply">
      <div class="row">
        <span class="grow">
          {center ? (
            <>
              Distribution center: <PlaceLink at={center} />
            </>
          ) : (
            "No distribution center"
          )}
        </span>
        <WhileOpen>
          <Button icon={Crosshair} onClick={() => desk.startAim(centerAim(desk, sectors))}>
            Pick a center
          </Button>
          {center && (
            <IconButton
              icon={X}
              label="Clear the center"
              onClick={() => giveStanding(desk, { op: "distribute", sectors, center: null })}
            />
          )}
        </WhileOpen>
      </div>
      {keysOf(ITEMS).map((item) => {
        const delivery = deliveries[item];
        const stop = (): void => giveStanding(desk, { op: "deliver", sectors, item, direction: null });
        return (
          delivery && (
            <div key={item} class="row">
              <span class="grow">
                Delivers {itemName(item)} above {count(delivery.threshold)} to the{" "}
                {COMPASS[delivery.direction].toLowerCase()}
              </span>
              <WhileOpen>
                <IconButton icon={X} label={`Stop delivering ${itemName(item)}`} onClick={stop} />
              </WhileOpen>
            </div>
          )
        );
      })}
      <WhileOpen>
        <Button
          class="supply-all"
          onClick={() => giveStanding(desk, { op: "distribute", sectors: {}, center: sector.at })}
        >
          Make this the center of all sectors
        </Button>
        <details>
          <summary>Deliver to a neighbor</summary>
          <DeliveryForm sectors={sectors} />
        </details>
      </WhileOpen>
    </Section>
  );
}
