/** A form that sends a request, and puts each fault of a refusal beside its field. */
import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { explain, Refusal, type Schema, sentence } from "../api/client";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { toast } from "../ui/toasts";
import { Entry, Faults } from "./Entry";
import "./forms.css";

interface Props<Values> {
  initial: Values;
  /** The label of the button that sends it. */
  action: string;
  danger?: boolean;
  submit(values: Values): Promise<unknown>;
  /** Said once it has worked. */
  done?: string;
  /** Goes back to `initial` once it has worked. */
  clears?: boolean;
  /** Stands beside the button. */
  aside?: ComponentChildren;
  children(form: Entry<Values>): ComponentChildren;
}

/** Refusals that concern one field, though they point at none. */
const FIELD_OF_KIND: Record<string, string> = {
  "username-taken": "/username",
  "wrong-password": "/password",
  "invitation-needed": "/invitation",
  "seat-taken": "/seat",
};
const MOST_LISTED = 8;

function faultsOf(error: unknown): Schema<"Fault">[] {
  if (error === undefined) return [];
  if (!(error instanceof Refusal)) return [{ pointer: "", detail: explain(error) }];
  if (error.faults.length > 0) return error.faults;
  // The server marks the names of its fields as code, which here are plain words.
  return [{ pointer: FIELD_OF_KIND[error.kind] ?? "", detail: error.message.replaceAll("`", "") }];
}

export function Form<Values>(props: Props<Values>): VNode {
  const { initial, action, danger, submit, done, clears, aside, children } = props;
  const [values, setValues] = useState(initial);
  const [error, setError] = useState<unknown>();
  const [isBusy, setBusy] = useState(false);
  const element = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (error !== undefined && element.current) revealFaults(element.current);
  }, [error]);

  async function send(event: Event): Promise<void> {
    event.preventDefault();
    if (isBusy) return;
    setBusy(true);
    try {
      await submit(values);
      setError(undefined);
      // What was typed while the request was under way stays.
      if (clears) setValues((present) => (present === values ? initial : present));
      if (done) toast(done, "good");
    } catch (failure) {
      setError(failure);
    }
    setBusy(false);
  }

  const faults = new Faults(faultsOf(error));
  return (
    <form class="stack form" ref={element} onSubmit={send}>
      {children(new Entry(values, setValues, faults))}
      <OtherFaults faults={faults} />
      <div class="row">
        <Button type="submit" look={danger ? "danger" : "primary"} aria-disabled={isBusy}>
          {action}
        </Button>
        {aside}
      </div>
    </form>
  );
}

function revealFaults(form: HTMLFormElement): void {
  for (const section of form.querySelectorAll<HTMLDetailsElement>("details:has(small.bad)"))
    section.open = true;
  form.querySelector("small.bad, [role=alert]")?.scrollIntoView({ block: "center" });
  form.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
}

/** A component, so that it is rendered after the fields have taken theirs. */
function OtherFaults({ faults }: { faults: Faults }): VNode | null {
  if (faults.unshown.size === 0) return null;
  return (
    <div class="notice bad typed" role="alert">
      {[...faults.unshown].slice(0, MOST_LISTED).map(({ pointer, detail }) => (
        <p key={pointer + detail}>{sentence(pointer ? `${pointer.slice(1)}: ${detail}` : detail)}</p>
      ))}
      {faults.unshown.size > MOST_LISTED && <p>And {faults.unshown.size - MOST_LISTED} more.</p>}
    </div>
  );
}

interface Opener {
  label: string;
  title?: string;
  icon?: LucideIcon;
  look?: "primary" | "quiet";
  wide?: boolean;
}

/** A button that opens a form in a dialog. */
export function FormButton<Values>(props: Opener & Props<Values>): VNode {
  const { label, title = label, icon, look, wide, ...form } = props;
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button icon={icon} look={look ?? (form.danger ? "danger" : "plain")} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && (
        <Dialog title={title} wide={wide} onClose={close}>
          <Form {...form} submit={(values) => form.submit(values).then(close)} />
        </Dialog>
      )}
    </>
  );
}
