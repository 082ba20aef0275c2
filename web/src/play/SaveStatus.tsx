/** What the player is told of saving. */
import { CircleAlert, CloudCheck, CloudOff, CloudUpload } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import type { Turn } from "./Turn";

/** Says whether the server has the draft. */
export function SaveStatus({ turn, showProblems }: { turn: Turn; showProblems(): void }): VNode {
  const [trouble, held] = [turn.saver.trouble.value, turn.problems.value.length];
  const [Icon, tone, text] =
    trouble?.kind === "offline"
      ? [CloudOff, "warn", "Offline"]
      : trouble
        ? [CircleAlert, "bad", "Not saved"]
        : turn.saver.isSaved.value
          ? [CloudCheck, "muted", "Saved"]
          : [CloudUpload, "muted", "Saving"];
  return (
    <>
      <span class={`save-status ${tone}`} data-testid="save-status">
        <Icon size={16} aria-hidden />
        {text}
      </span>
      {held > 0 && (
        <Button look="link" class="bad" onClick={showProblems}>
          {held} held back
        </Button>
      )}
    </>
  );
}

/** Says why the server does not have the draft, and what the player can do. */
export function SaveTrouble({ turn: { saver } }: { turn: Turn }): VNode | null {
  const trouble = saver.trouble.value;
  switch (trouble?.kind) {
    case "offline":
      return saver.isSaved.value ? null : (
        <p class="save-trouble notice warn" role="alert">
          The server cannot be reached. Your changes are kept on this device, and will be sent when it is
          back.
        </p>
      );
    case "refused":
      return (
        <p class="save-trouble notice bad" role="alert">
          Your last changes are not saved. {trouble.reason}
        </p>
      );
    case "conflict":
      return (
        <Dialog title="Orders from another device">
          <p>
            Another device has saved orders for this turn while you made changes here. If you take those, Undo
            brings these back.
          </p>
          <div class="row end">
            <Button onClick={() => saver.resolve("mine")}>Replace them with these</Button>
            <Button look="primary" onClick={() => saver.resolve("theirs")}>
              Take the other device's
            </Button>
          </div>
        </Dialog>
      );
    case undefined:
      return null;
  }
}
