/** The controls that the forms of several orders share. */
import { Crosshair } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { IconButton } from "../../ui/Button";
import { type Choice, type Control, NumberField, SelectField, TextField } from "../../ui/fields";
import { choicesOf } from "../../ui/names";
import { type Aim, useDesk } from "../Desk";
import { LONGEST_PATH } from "../Grid";
import { COMPASS, ITEMS, placeName, shipName } from "../names";
import type { Direction, Item, Position } from "../types";

export const MOST_OF_AN_ITEM = 9999;
export const ITEM_CHOICES = choicesOf(ITEMS);
export const SETTLERS = choicesOf({ civ: ITEMS.civ, mil: ITEMS.mil });
const DIRECTION_CHOICES: Choice<Direction | null>[] = [
  ...choicesOf(COMPASS),
  { value: null, label: "Nowhere (stop)" },
];
const PATH = new RegExp(`^[ujnbgy]{1,${LONGEST_PATH}}$`);

interface TypedProps<Value> {
  label: string;
  text: string;
  parse(text: string): Value | undefined;
  /** What to type, for when the text cannot be read. */
  advice: string;
  onChange(value: Value): void;
  aim(): Aim;
  children?: ComponentChildren;
}

/** Something that is typed or picked on the map. */
export function MapField<Value>({
  label,
  text,
  parse,
  advice,
  onChange,
  aim,
  children,
}: TypedProps<Value>): VNode {
  const desk = useDesk();
  const [typed, setTyped] = useState<string>();
  const type = (next: string): void => {
    setTyped(next);
    const value = parse(next);
    if (value !== undefined) onChange(value);
  };
  const error = typed !== undefined && parse(typed) === undefined ? advice : undefined;
  return (
    <div class="map-field" onFocusOut={() => setTyped(undefined)}>
      <TextField label={label} value={typed ?? text} error={error} autocomplete="off" onChange={type} />
      <IconButton
        look="plain"
        icon={Crosshair}
        label={`${label}: pick on the map`}
        onClick={() => desk.startAim(aim())}
      />
      {children}
    </div>
  );
}

/** So many whole numbers, apart by commas or spaces. */
export function parseNumbers(text: string, length: number): number[] | undefined {
  const parts = text
    .replaceAll("−", "-")
    .split(/[\s,[\]]+/)
    .filter(Boolean);
  return parts.length === length && parts.every((part) => /^-?\d{1,4}$/.test(part))
    ? parts.map(Number)
    : undefined;
}

export function PlaceField({ label, value, onChange }: Control<Position> & { label: string }): VNode {
  return (
    <MapField
      label={label}
      text={placeName(value)}
      parse={(text) => parseNumbers(text, 2)}
      advice="Type x,y, such as 3,-1"
      onChange={onChange}
      aim={() => ({ prompt: `${label}: pick a sector.`, pick: onChange })}
    />
  );
}

export function PathField({
  value,
  ...rest
}: Control<string> & Pick<TypedProps<string>, "aim" | "children">): VNode {
  return (
    <MapField
      label="Path"
      text={value}
      parse={(text) => text.toLowerCase().replace(/\s/g, "").match(PATH)?.[0]}
      advice={`Type up to ${LONGEST_PATH} of the letters y u (north), g j (west, east) and b n (south)`}
      {...rest}
    />
  );
}

export function AmountField({
  label = "Amount",
  min = 1,
  ...control
}: Control<number> & { label?: string; min?: number }): VNode {
  return <NumberField label={label} min={min} max={MOST_OF_AN_ITEM} {...control} />;
}

export function ItemField(control: Control<Item>): VNode {
  return <SelectField label="Item" choices={ITEM_CHOICES} {...control} />;
}

export function DirectionField(control: Control<Direction | null>): VNode {
  return <SelectField label="Direction" choices={DIRECTION_CHOICES} {...control} />;
}

export function ShipField(control: Control<number>): VNode {
  const { now } = useDesk().realm;
  const choices = now.ships.map((ship) => ({ value: ship.ship, label: shipName(ship) }));
  if (!now.ship(control.value))
    choices.push({ value: control.value, label: `Ship ${control.value} (not yours)` });
  return <SelectField label="Ship" choices={choices} {...control} />;
}
