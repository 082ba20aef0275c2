/** Modal dialogs, and the one that asks for consent. */
import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button, IconButton } from "./Button";
import "./Dialog.css";

interface Props {
  title: string;
  /** Without it, only a choice inside the dialog closes it. */
  onClose?(): void;
  wide?: boolean;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, wide, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it gives the focus back to whatever opened it.
    return () => element?.close();
  }, []);
  const cancel = (event: Event): void => {
    // A file picker inside sends a `cancel` of its own.
    if (event.target !== dialog.current) return;
    event.preventDefault();
    onClose?.();
  };
  return (
    <dialog ref={dialog} class={wide ? "dialog wide" : "dialog"} aria-labelledby={titleId} onCancel={cancel}>
      <h2 id={titleId}>{title}</h2>
      <div class="stack">{children}</div>
      {onClose && <IconButton class="dialog-close" icon={X} label="Close" onClick={onClose} />}
    </dialog>
  );
}

interface Question {
  title: string;
  text: ComponentChildren;
  /** The label of the button that agrees. */
  action: string;
  danger?: boolean;
}

const pending = signal<Question & { answer(isYes: boolean): void }>();

/** Asks before doing something that cannot be taken back. */
export function confirm(question: Question): Promise<boolean> {
  return new Promise((resolve) => {
    const answer = (isYes: boolean): void => {
      pending.value = undefined;
      resolve(isYes);
    };
    pending.value = { ...question, answer };
  });
}

export function Confirmation(): VNode | null {
  if (!pending.value) return null;
  const { title, text, action, danger, answer } = pending.value;
  return (
    <Dialog title={title} onClose={() => answer(false)}>
      <div>{text}</div>
      <div class="row end">
        <Button onClick={() => answer(false)}>Cancel</Button>
        <Button look={danger ? "danger" : "primary"} onClick={() => answer(true)}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
