/** Labelled controls. Each takes a `value`, and tells of a new one through `onChange`. */
import type { ComponentChildren, InputHTMLAttributes, VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { sentence } from "../api/client";
import "./fields.css";

export interface Labelled {
  label: string;
  /** For a control whose purpose is plain from where it stands. */
  hideLabel?: boolean;
  hint?: ComponentChildren;
  error?: string;
  disabled?: boolean;
}

export interface Control<Value> {
  value: Value;
  onChange(value: Value): void;
  error?: string;
}

interface Wiring {
  id: string;
  disabled?: boolean;
  "aria-describedby": string;
  "aria-invalid": boolean;
}

export function Field(props: Labelled & { children(wiring: Wiring): VNode }): VNode {
  const { label, hideLabel, hint, error, disabled, children } = props;
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={hideLabel ? "unseen" : undefined}>
        {label}
      </label>
      {children({ id, disabled, "aria-describedby": `${id}-note`, "aria-invalid": Boolean(error) })}
      <small id={`${id}-note`} class={error && "bad"}>
        {error ? sentence(error) : hint}
      </small>
    </div>
  );
}

type Native = Pick<
  InputHTMLAttributes<HTMLInputElement>,
  "autocomplete" | "autofocus" | "maxLength" | "minLength" | "placeholder" | "required"
>;

interface TextProps extends Labelled, Control<string>, Native {
  type?: "text" | "password" | "email" | "url" | "search" | "time" | "date" | "datetime-local";
  /** More than one makes it a text area. */
  rows?: number;
}

export function TextField(props: TextProps): VNode {
  const { label, hideLabel, hint, error, disabled, onChange, rows, type = "text", ...native } = props;
  const onInput = (event: { currentTarget: { value: string } }): void => onChange(event.currentTarget.value);
  return (
    <Field {...{ label, hideLabel, hint, error, disabled }}>
      {(wiring) =>
        rows ? (
          <textarea {...wiring} {...native} rows={rows} onInput={onInput} />
        ) : (
          <input {...wiring} {...native} type={type as "text"} onInput={onInput} />
        )
      }
    </Field>
  );
}

interface NumberProps extends Labelled, Control<number> {
  min?: number;
  max?: number;
  /** Adds a slider from `min` to `max`. */
  slider?: boolean;
  /** Buttons that go beside it. */
  children?: ComponentChildren;
}

/** Gives only whole numbers within the bounds, and leaves what is typed alone until the focus goes. */
export function NumberField(props: NumberProps): VNode {
  const { value, onChange, min = 0, max = 1_000_000_000, slider, children, ...labelled } = props;
  const [typed, setTyped] = useState<{ text: string; meant: number }>();
  const onInput = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const meant = Math.max(min, Math.min(max, Math.round(currentTarget.valueAsNumber || 0)));
    setTyped({ text: currentTarget.value, meant });
    if (meant !== value) onChange(meant);
  };
  const shared = { min, max, onInput, onBlur: () => setTyped(undefined) };
  return (
    <Field {...labelled}>
      {(wiring) => (
        <div class="number-field">
          {slider && (
            <input
              {...shared}
              type="range"
              value={value}
              disabled={wiring.disabled}
              tabIndex={-1}
              aria-hidden
            />
          )}
          <input
            {...wiring}
            {...shared}
            type="number"
            inputMode={min < 0 ? undefined : "numeric"}
            value={typed?.meant === value ? typed.text : value}
            onFocus={(event) => event.currentTarget.select()}
          />
          {children}
        </div>
      )}
    </Field>
  );
}

export interface Choice<Value> {
  value: Value;
  label: string;
  /** Shown under the list while this is chosen. */
  about?: string;
  disabled?: boolean;
}

export function SelectField<Value>(
  props: Labelled & Control<Value> & { choices: readonly Choice<Value>[] },
): VNode {
  const { value, onChange, choices, ...labelled } = props;
  const chosen = choices.findIndex((choice) => choice.value === value);
  const pick = (index: string): void => {
    const choice = choices[Number(index)];
    if (choice) onChange(choice.value);
  };
  return (
    <Field hint={choices[chosen]?.about} {...labelled}>
      {(wiring) => (
        <select {...wiring} value={chosen} onChange={(event) => pick(event.currentTarget.value)}>
          {choices.map((choice, index) => (
            <option key={index} value={index} disabled={choice.disabled}>
              {choice.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function CheckField({
  label,
  hideLabel,
  hint,
  error,
  disabled,
  value,
  onChange,
}: Labelled & Control<boolean>): VNode {
  return (
    <label class="check-field">
      <input type="checkbox" checked={value} disabled={disabled} onChange={() => onChange(!value)} />
      <span class={hideLabel ? "unseen" : undefined}>
        {label}
        <small class={error && "bad"}>{error ? sentence(error) : hint}</small>
      </span>
    </label>
  );
}

/** A few choices side by side, one of which is on. */
export function Segments<Value>(
  props: Labelled & Control<Value> & { choices: readonly Choice<Value>[] },
): VNode {
  const name = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={props.label}>
      {props.choices.map(({ value, label, about, disabled }) => (
        <label key={label} title={about}>
          <input
            type="radio"
            name={name}
            checked={value === props.value}
            disabled={disabled ?? props.disabled}
            onChange={() => props.onChange(value)}
          />
          {label}
        </label>
      ))}
    </div>
  );
}
