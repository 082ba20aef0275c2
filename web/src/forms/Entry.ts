/** Ties a form's fields to its values and to the server's faults. */
import type { Schema } from "../api/client";
import { isWithin } from "../api/pointers";
import type { Control } from "../ui/fields";

/** A refusal's faults, which remember whether a field has shown them. */
export class Faults {
  readonly unshown: Set<Schema<"Fault">>;

  constructor(private readonly all: readonly Schema<"Fault">[]) {
    this.unshown = new Set(all);
  }

  show(pointer: string): string | undefined {
    const within = this.all.filter((fault) => isWithin(fault.pointer, pointer));
    for (const fault of within) this.unshown.delete(fault);
    return within.map((fault) => fault.detail).join("; ") || undefined;
  }
}

/** A part of what a form will send: its value, the way to change it, and what the server found wrong with it. */
export class Entry<Value> {
  constructor(
    readonly value: Value,
    readonly change: (how: (value: Value) => Value) => void,
    private readonly faults: Faults,
    private readonly pointer = "",
  ) {}

  set(value: Value): void {
    this.change(() => value);
  }

  part<Key extends keyof Value & (string | number)>(key: Key): Entry<Value[Key]> {
    const change = (how: (part: Value[Key]) => Value[Key]): void =>
      this.change((whole) =>
        Object.assign(
          Array.isArray(whole) ? ([...whole] as Value & object) : { ...(whole as Value & object) },
          {
            [key]: how(whole[key]),
          },
        ),
      );
    return new Entry(this.value[key], change, this.faults, `${this.pointer}/${key}`);
  }

  /** Shows `usual` while there is no value. Nothing is sent until it is changed. */
  or(usual: NonNullable<Value>): Entry<NonNullable<Value>> {
    const change = (how: (value: NonNullable<Value>) => Value): void =>
      this.change((old) => how(old ?? usual));
    return new Entry<NonNullable<Value>>(this.value ?? usual, change, this.faults, this.pointer);
  }

  /** The same entry, once its value is known to be of one kind. */
  as<Kind>(value: Kind): Entry<Kind> {
    return new Entry(value, this.change as unknown as Entry<Kind>["change"], this.faults, this.pointer);
  }

  /** To spread over a field, which then shows the faults. */
  control(): Control<Value> {
    return { value: this.value, onChange: (value) => this.set(value), error: this.faults.show(this.pointer) };
  }

  field<Key extends keyof Value & string>(key: Key): Control<Value[Key]> {
    return this.part(key).control();
  }

  fieldOr<Key extends keyof Value & string>(
    key: Key,
    usual: NonNullable<Value[Key]>,
  ): Control<NonNullable<Value[Key]>> {
    return this.part(key).or(usual).control();
  }
}
