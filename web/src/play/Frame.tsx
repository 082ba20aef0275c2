/** What every board has: the turn's bar, a map, and panels that open beside it or, on a phone, below it. */
import type { Signal } from "@preact/signals";
import {
  ChartLine,
  ChevronsDown,
  ChevronsRight,
  ChevronsUp,
  CircleHelp,
  ListChecks,
  type LucideIcon,
  Mail,
  X,
} from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Messages, Scores } from "../social/panels";
import { useInbox } from "../social/useInbox";
import { Button, IconButton } from "../ui/Button";
import { type Shortcut, useKeys } from "../ui/useKeys";
import { Help } from "./Help";
import { type Hint, Hints } from "./Hints";
import { SaveTrouble } from "./SaveStatus";
import { type Task, Todo, useTaskSteps } from "./Todo";
import type { Turn } from "./Turn";
import { TurnBar, toggleReady, useTurnSteps } from "./TurnBar";
import "./Frame.css";
import "./panels.css";

export interface Panel {
  id: string;
  label: string;
  icon: LucideIcon;
  /** The key that opens it. */
  key?: string;
  badge?: number;
  /** Takes most of the screen, as a table needs. */
  wide?: boolean;
  /** Its content has a heading of its own. */
  untitled?: boolean;
  content: ComponentChildren;
}

interface Props {
  turn: Turn;
  /** The id of the panel that is open. */
  open: Signal<string | undefined>;
  /** The ruleset's own. The to-do list goes after the first, and those of every game after the last. */
  panels: readonly Panel[];
  tasks: readonly Task[];
  hints: readonly Hint[];
  /** They win over the frame's, which are n, N, [, ], ?, Escape and those with Ctrl. */
  shortcuts: readonly Shortcut[];
  /** The map, and whatever floats above it. */
  children: ComponentChildren;
}

export function Frame({
  turn,
  open,
  panels: own,
  tasks,
  hints,
  shortcuts: ownShortcuts,
  children,
}: Props): VNode {
  const [isTall, setTall] = useState(false);
  const content = useRef<HTMLDivElement>(null);
  const stepTurn = useTurnSteps(turn);
  const stepTask = useTaskSteps(tasks);
  const seating = { game: turn.game.value, setup: turn.setup };
  const { ruleset } = seating.game;
  const inbox = useInbox(seating.game);
  const show = (id: string | undefined): void => {
    open.value = id;
  };

  const panels: Panel[] = [
    ...own.slice(0, 1),
    {
      id: "todo",
      label: "To do",
      icon: ListChecks,
      badge: tasks.length,
      content: <Todo tasks={tasks} next={() => stepTask(1)} />,
    },
    ...own.slice(1),
    {
      id: "messages",
      label: "Messages",
      icon: Mail,
      key: "M",
      badge: inbox.unread,
      content: <Messages seating={seating} inbox={inbox} />,
    },
    {
      id: "scores",
      label: "Scores",
      icon: ChartLine,
      key: "C",
      wide: true,
      content: <Scores seating={seating} />,
    },
  ];
  const openByKey = (id: string): void => {
    show(id);
    requestAnimationFrame(() => content.current?.focus());
  };
  const shortcuts: Shortcut[] = [
    ...ownShortcuts,
    { key: "n", label: "Next thing to do", run: () => stepTask(1) },
    { key: "N", label: "The thing before", run: () => stepTask(-1) },
    { key: "Ctrl+z", label: "Undo", run: () => turn.history.undo() },
    { key: "Ctrl+Z", label: "Redo", run: () => turn.history.redo() },
    { key: "Ctrl+Enter", label: "End the turn", run: () => void toggleReady(turn) },
    { key: "[", label: "Earlier turn", run: () => stepTurn(-1) },
    { key: "]", label: "Later turn", run: () => stepTurn(1) },
    ...panels.flatMap(({ id, key, label }) => (key ? [{ key, label, run: () => openByKey(id) }] : [])),
    { key: "?", label: "Help", run: () => openByKey("help") },
    { key: "Escape", label: "Close the panel", run: () => show(undefined) },
  ];
  panels.push({
    id: "help",
    label: "Help",
    icon: CircleHelp,
    content: <Help ruleset={ruleset} shortcuts={shortcuts} />,
  });
  useKeys(shortcuts);

  const panel = panels.find(({ id }) => id === open.value);
  return (
    <div class="frame">
      <TurnBar turn={turn} showProblems={() => show("todo")} />
      <nav class="rail" aria-label="Panels">
        {panels.map(({ id, label, icon: Icon, badge }) => (
          <button
            key={id}
            type="button"
            aria-pressed={id === panel?.id}
            onClick={() => show(id === panel?.id ? undefined : id)}
          >
            <Icon size={19} aria-hidden />
            {label}
            {Boolean(badge) && <span class="rail-badge">{badge}</span>}
          </button>
        ))}
      </nav>
      <main class={`stage ${panel?.wide ? "wide" : ""} ${isTall ? "tall" : ""}`}>
        {panel && (
          <section key={panel.id} class="panel" aria-label={panel.label}>
            <div class="panel-buttons">
              {!panel.wide && (
                <IconButton
                  class="phone-only"
                  icon={isTall ? ChevronsDown : ChevronsUp}
                  label={isTall ? "Show more of the map" : "Show more of the panel"}
                  onClick={() => setTall(!isTall)}
                />
              )}
              <IconButton icon={X} label="Close the panel" onClick={() => show(undefined)} />
            </div>
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
            <div class="panel-content" ref={content} tabIndex={0}>
              {!panel.untitled && <h2 class="panel-title">{panel.label}</h2>}
              {panel.content}
            </div>
          </section>
        )}
        <div class="map-area">
          {children}
          {turn.isOpen && tasks.length > 0 && (
            <Button class="next-task" icon={ChevronsRight} onClick={() => stepTask(1)}>
              Next to do
            </Button>
          )}
          {turn.isOpen && <Hints ruleset={ruleset} hints={hints} />}
        </div>
        <SaveTrouble turn={turn} />
      </main>
    </div>
  );
}
