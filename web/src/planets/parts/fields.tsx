/** Controls that planets and ships have in common. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Field, NumberField, SelectField, TextField } from "../../ui/fields";
import { useBridge } from "../Bridge";
import { ALL_GOODS, GOODS } from "../model/goods";
import { noteOn } from "../model/memo";
import type { Goods, Thing } from "../model/types";
import type { Codes } from "./codes";
import { Controls } from "./layout";

const CODE_LENGTH = 3;

interface CodeProps {
  codes: Codes;
  value: string;
  error?: string;
  onChange(code: string): void;
}

/** A code can be typed, or chosen from an explained list. It counts once it is complete. */
export function CodeField({ codes, value, error, onChange }: CodeProps): VNode {
  const [typed, setTyped] = useState<string>();
  const onInput = (text: string): void => {
    setTyped(text.length === CODE_LENGTH ? undefined : text);
    if (text.length === CODE_LENGTH) onChange(text);
  };
  const isOrder = Object.hasOwn(codes, value);
  return (
    <Field label="Friendly code" error={error} hint={typed !== undefined && "A code has three characters."}>
      {(wiring) => (
        <div class="code-field">
          <input
            {...wiring}
            type="text"
            maxLength={CODE_LENGTH}
            autocapitalize="off"
            autocomplete="off"
            spellcheck={false}
            value={typed ?? value}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => onInput(event.currentTarget.value)}
            onBlur={() => setTyped(undefined)}
          />
          <select
            aria-label="Special codes"
            value={isOrder ? value : ""}
            onChange={(event) => onChange(event.currentTarget.value)}
          >
            <option value="" disabled>
              Choose a special code…
            </option>
            {Object.entries(codes).map(([code, about]) => (
              <option key={code} value={code}>
                {code}: {about}
              </option>
            ))}
          </select>
        </div>
      )}
    </Field>
  );
}

export function GiveField(props: {
  value?: number | null;
  error?: string;
  onChange(seat?: number): void;
}): VNode | null {
  const bridge = useBridge();
  if (bridge.atlas.setup.options.CPEnableGive === "no") return null;
  return (
    <SelectField
      label="Give to"
      hint={props.value ? "It changes hands this turn, if they have a ship or planet here." : undefined}
      choices={bridge.seatChoices("Nobody")}
      value={props.value ?? null}
      error={props.error}
      onChange={(seat) => props.onChange(seat ?? undefined)}
    />
  );
}

/** An amount of each good. */
export function GoodsFields({
  label,
  value,
  onChange,
}: {
  label: string;
  value: Goods;
  onChange(goods: Goods): void;
}): VNode {
  return (
    <fieldset class="goods-fields">
      <legend>{label}</legend>
      {ALL_GOODS.map((good) => (
        <NumberField
          key={good}
          label={GOODS[good].label}
          value={value[good] ?? 0}
          onChange={(amount) => onChange({ ...value, [good]: amount || undefined })}
        />
      ))}
    </fieldset>
  );
}

export function NoteField({ thing }: { thing: Thing }): VNode {
  const bridge = useBridge();
  const isMarker = thing.kind === "place";
  return (
    <Controls stop="note">
      <TextField
        label={isMarker ? "Marker" : "Note"}
        placeholder={isMarker ? "Write here to put a marker on the map" : "Only you see it"}
        value={noteOn(bridge.memo.value, thing)?.text ?? ""}
        onChange={(text) => bridge.setNote(thing, text || undefined)}
      />
    </Controls>
  );
}
