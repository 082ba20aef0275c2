/** A button that sends one request. */
import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { confirm } from "../ui/Dialog";
import { attempt } from "../ui/toasts";
import "./forms.css";

interface Props {
  label: string;
  icon?: LucideIcon;
  look?: "primary" | "quiet" | "danger";
  /** What will happen. With it, the user is asked first. */
  warning?: ComponentChildren;
  run(): Promise<unknown>;
  done?: string;
}

export function ActionButton({ label, icon, look, warning, run, done }: Props): VNode {
  const [isBusy, setBusy] = useState(false);
  async function act(): Promise<void> {
    if (isBusy) return;
    const question = { title: `${label}?`, text: warning, action: label, danger: look === "danger" };
    if (warning && !(await confirm(question))) return;
    setBusy(true);
    await attempt(run, done);
    setBusy(false);
  }
  return (
    <Button icon={icon} look={look} aria-disabled={isBusy} onClick={act}>
      {label}
    </Button>
  );
}
