/** Keys for the whole page. They rest while a dialog is open, and plain ones while text is typed. */
import { useLayoutEffect, useRef } from "preact/hooks";

export interface Shortcut {
  /** As `KeyboardEvent.key` has it, after `Ctrl+` if that or Command is held: "n", "N", "Ctrl+z". */
  key: string;
  label: string;
  run(): void;
}

const TAKES_TEXT = "textarea, select, input:not([type=checkbox], [type=radio], [type=range])";

export function useKeys(shortcuts: readonly Shortcut[]): void {
  const latest = useRef(shortcuts);
  latest.current = shortcuts;
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || event.altKey || document.querySelector("dialog[open]")) return;
      const isCommand = event.ctrlKey || event.metaKey;
      if (!isCommand && event.target instanceof HTMLElement && event.target.matches(TAKES_TEXT)) {
        if (event.key === "Escape") event.target.blur();
        return;
      }
      const key = event.shiftKey && event.key.length === 1 ? event.key.toUpperCase() : event.key;
      const shortcut = latest.current.find((one) => one.key === (isCommand ? `Ctrl+${key}` : key));
      if (!shortcut) return;
      event.preventDefault();
      shortcut.run();
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);
}
