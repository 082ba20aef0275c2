/** Every field of every kind of order. */
import { Plus } from "lucide-preact";
import type { VNode } from "preact";
import { IconButton } from "../../ui/Button";
import { CheckField, NumberField, SelectField } from "../../ui/fields";
import { words } from "../../ui/format";
import { choicesOf } from "../../ui/names";
import { useDesk } from "../Desk";
import { SHIPS, STANCES, shipName } from "../names";
import type { Order, OrderOf } from "../types";
import { legAim, pathAim } from "./aims";
import { landRoutes, seaRoutes } from "./expeditions";
import { AmountField, DirectionField, ItemField, PathField, PlaceField, SETTLERS, ShipField } from "./fields";
import { SectorsField } from "./SectorsField";
import { TelegramFields } from "./TelegramFields";

interface Props<Kind extends Order = Order> {
  order: Kind;
  onChange(order: Order): void;
}

export function OrderForm({ order, onChange }: Props): VNode {
  const mayBeLate =
    order.op === "move" || order.op === "build" || order.op === "load" || order.op === "unload";
  return (
    <>
      <OwnFields order={order} onChange={onChange} />
      {"sectors" in order && (
        <SectorsField value={order.sectors} onChange={(sectors) => onChange({ ...order, sectors })} />
      )}
      {mayBeLate && (
        <div class="whole-row">
          <CheckField
            label="Late: after exploring, sailing and fighting"
            value={order.late ?? false}
            onChange={(late) => onChange({ ...order, late })}
          />
        </div>
      )}
    </>
  );
}

/** Gives the function that ties a control to one field of the order. */
function binder<Kind extends Order>(
  order: Kind,
  onChange: Props["onChange"],
): <Name extends keyof Kind>(name: Name) => { value: Kind[Name]; onChange(value: Kind[Name]): void } {
  return (name) => ({ value: order[name], onChange: (value) => onChange({ ...order, [name]: value }) });
}

function OwnFields({ order, onChange }: Props): VNode {
  const desk = useDesk();
  const { realm, draft } = desk;
  switch (order.op) {
    case "move": {
      const field = binder(order, onChange);
      return (
        <>
          <AmountField {...field("amount")} />
          <ItemField {...field("item")} />
          <PlaceField label="From" {...field("from")} />
          <PlaceField label="To" {...field("to")} />
        </>
      );
    }
    case "explore": {
      const field = binder(order, onChange);
      return (
        <>
          <AmountField {...field("amount")} />
          <SelectField label="Who" choices={SETTLERS} {...field("item")} />
          <PlaceField label="From" {...field("from")} />
          <PathField
            {...field("path")}
            aim={() => pathAim(desk, order.from, landRoutes(realm, order.from), field("path").onChange)}
          />
        </>
      );
    }
    case "navigate": {
      const field = binder(order, onChange);
      const [from, path] = [draft.shipPlace(order.ship, order) ?? [], field("path")];
      return (
        <>
          <ShipField {...field("ship")} />
          <PathField {...path} aim={() => pathAim(desk, from, seaRoutes(realm, from), path.onChange)}>
            <IconButton
              look="plain"
              icon={Plus}
              label="Add a leg"
              onClick={() => desk.startAim(legAim(desk, from, order.path, path.onChange))}
            />
          </PathField>
        </>
      );
    }
    case "build": {
      const field = binder(order, onChange);
      return (
        <>
          <SelectField label="Type" choices={choicesOf(SHIPS)} {...field("type")} />
          <PlaceField label="Harbor" {...field("at")} />
        </>
      );
    }
    case "load":
    case "unload": {
      const field = binder(order, onChange);
      return (
        <>
          <AmountField {...field("amount")} />
          <ItemField {...field("item")} />
          <ShipField {...field("ship")} />
        </>
      );
    }
    case "attack":
    case "assault": {
      const field = binder(order, onChange);
      return (
        <>
          <AmountField label="Military" {...field("amount")} />
          <PlaceField label="Target" {...field("to")} />
          {order.op === "attack" ? (
            <PlaceField label="From" {...binder(order, onChange)("from")} />
          ) : (
            <ShipField {...binder(order, onChange)("ship")} />
          )}
        </>
      );
    }
    case "fire":
      return <FireFields order={order} onChange={onChange} />;
    case "designate": {
      const choices = realm.designable.map(({ type }) => ({ value: type, label: words(type) }));
      return <SelectField label="Type" choices={choices} {...binder(order, onChange)("type")} />;
    }
    case "threshold": {
      const field = binder(order, onChange);
      return (
        <>
          <AmountField label="Threshold (0 clears)" min={0} {...field("amount")} />
          <ItemField {...field("item")} />
        </>
      );
    }
    case "distribute":
      return (
        <>
          {order.center && (
            <PlaceField
              label="Center"
              value={order.center}
              onChange={(center) => onChange({ ...order, center })}
            />
          )}
          <CheckField
            label="No center"
            value={!order.center}
            onChange={(isNone) => onChange({ ...order, center: isNone ? null : [0, 0] })}
          />
        </>
      );
    case "deliver":
      return <DeliveryFields order={order} onChange={onChange} />;
    case "capital":
      return <PlaceField label="Capital" {...binder(order, onChange)("at")} />;
    case "declare": {
      const field = binder(order, onChange);
      const nations = realm.view.nations.map(({ seat }) => ({ value: seat, label: realm.nationName(seat) }));
      return (
        <>
          <SelectField label="Nation" choices={nations} {...field("nation")} />
          <SelectField label="Stance" choices={STANCES} {...field("stance")} />
        </>
      );
    }
    case "telegram":
      return <TelegramFields order={order} onChange={onChange} />;
    case "pass":
      return <small class="whole-row">It does nothing, and costs nothing.</small>;
  }
}

export function DeliveryFields({
  order,
  onChange,
}: {
  order: OrderOf<"deliver">;
  onChange(order: OrderOf<"deliver">): void;
}): VNode {
  return (
    <>
      <ItemField value={order.item} onChange={(item) => onChange({ ...order, item })} />
      <DirectionField value={order.direction} onChange={(direction) => onChange({ ...order, direction })} />
      <AmountField
        label="What stays"
        min={0}
        value={order.threshold ?? 0}
        onChange={(threshold) => onChange({ ...order, threshold })}
      />
    </>
  );
}

function FireFields({ order, onChange }: Props<OrderOf<"fire">>): VNode {
  const { realm } = useDesk();
  const { ship, from, target, at, ...rest } = order;
  const [gunner, victim] = [from ? { from } : { ship }, target ? { target } : { at }];
  const gunners = realm.now.ships.map((own) => ({ value: own.ship, label: shipName(own) }));
  const seen = realm.view.foreign_ships;
  const victims = seen.map((it, value) => ({ value, label: `${shipName(it)} of nation ${it.nation}` }));
  const aimAt = (index: number): void => {
    const chosen = seen[index];
    onChange({
      ...rest,
      ...gunner,
      ...(chosen ? { target: { nation: chosen.nation, ship: chosen.ship } } : { at: [0, 0] }),
    });
  };
  return (
    <>
      <NumberField
        label="Rounds"
        min={1}
        max={realm.settings.fire_rounds}
        {...binder(order, onChange)("rounds")}
      />
      <SelectField
        label="Guns of"
        choices={[{ value: -1, label: "A fortress" }, ...gunners]}
        value={ship ?? -1}
        onChange={(next) =>
          onChange({ ...rest, ...victim, ...(next < 0 ? { from: [0, 0] } : { ship: next }) })
        }
      />
      {from && (
        <PlaceField label="Fortress" value={from} onChange={(next) => onChange({ ...order, from: next })} />
      )}
      <SelectField
        label="Target"
        choices={[{ value: -1, label: "A sector" }, ...victims]}
        value={seen.findIndex((it) => it.nation === target?.nation && it.ship === target.ship)}
        onChange={aimAt}
      />
      {at && <PlaceField label="Sector" value={at} onChange={(next) => onChange({ ...order, at: next })} />}
    </>
  );
}
