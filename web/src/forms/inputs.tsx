/** Fields for spans of time, moments and lists. */
import { Plus, X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { sentence } from "../api/client";
import { Button, IconButton } from "../ui/Button";
import type { Control } from "../ui/fields";
import { type Labelled, NumberField, SelectField, TextField } from "../ui/fields";
import type { Entry } from "./Entry";

const UNITS = [
  { value: 86_400, label: "days" },
  { value: 3600, label: "hours" },
  { value: 60, label: "minutes" },
  { value: 1, label: "seconds" },
];

/** The value is in seconds. */
export function DurationField({ value, onChange, ...labelled }: Labelled & Control<number>): VNode {
  const [chosen, choose] = useState(0);
  const unit = [chosen, ...UNITS.map((unit) => unit.value)].find((size) => value % size === 0) ?? 1;
  const set = (amount: number, size: number): void => {
    choose(size);
    onChange(amount * size);
  };
  return (
    <NumberField {...labelled} value={value / unit} onChange={(amount) => set(amount, unit)}>
      <SelectField
        label="Unit"
        hideLabel
        choices={UNITS}
        value={unit}
        onChange={(size) => set(value / unit, size)}
      />
    </NumberField>
  );
}

/** Typed in local time, and sent in UTC. It starts empty. */
export function MomentField(
  props: Labelled & Control<string | null | undefined> & { required?: boolean },
): VNode {
  const [typed, setTyped] = useState("");
  const onChange = (text: string): void => {
    setTyped(text);
    props.onChange(new Date(text).toJSON());
  };
  return <TextField {...props} type="datetime-local" value={props.value ? typed : ""} onChange={onChange} />;
}

interface Several<Value> extends Labelled, Control<Value[]> {
  choices: readonly { value: Value; label: ComponentChildren }[];
}

/** Any number of a few choices. They come in the order of the choices. */
export function ChipsField<Value>({ label, hint, error, value, onChange, choices }: Several<Value>): VNode {
  const toggle = (toggled: Value): void =>
    onChange(
      choices.map((choice) => choice.value).filter((one) => value.includes(one) !== (one === toggled)),
    );
  return (
    <fieldset class="field chips">
      <legend>{label}</legend>
      <div class="row">
        {choices.map((choice) => (
          <label key={choice.value}>
            <input
              type="checkbox"
              checked={value.includes(choice.value)}
              onChange={() => toggle(choice.value)}
            />
            {choice.label}
          </label>
        ))}
      </div>
      <small class={error && "bad"}>{error ? sentence(error) : hint}</small>
    </fieldset>
  );
}

interface List<Item> {
  entry: Entry<Item[]>;
  /** What an item is called. */
  noun: string;
  fresh: Item;
  children(item: Entry<Item>, index: number): ComponentChildren;
}

export function ListField<Item>({ entry, noun, fresh, children }: List<Item>): VNode {
  return (
    <div class="stack tight list-field">
      {entry.value.map((item, index) => (
        <div key={index} class="list-item">
          <div class="stack grow">{children(entry.part(index).as(item), index)}</div>
          <IconButton
            icon={X}
            label={`Remove ${noun} ${index + 1}`}
            onClick={() => entry.change((items) => items.toSpliced(index, 1))}
          />
        </div>
      ))}
      <Button icon={Plus} onClick={() => entry.change((items) => [...items, fresh])}>
        Add a {noun}
      </Button>
    </div>
  );
}

/** A part of a form that most people leave alone. */
export function Fold({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <details class="fold">
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}
