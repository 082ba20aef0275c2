/** A turn of Planets: the star map and its panels. */
import { computed } from "@preact/signals";
import { FileArchive, Handshake, Newspaper, NotebookPen, Orbit, Swords, Table2 } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Frame, type Panel } from "../play/Frame";
import type { Turn } from "../play/Turn";
import { Bridge, BridgeContext } from "./Bridge";
import { Combat } from "./combat/Combat";
import { Focus } from "./Focus";
import { hintsOf } from "./hints";
import { StarMap } from "./map/StarMap";
import { Atlas } from "./model/Atlas";
import { Allies } from "./panels/Allies";
import { Classic } from "./panels/Classic";
import { Notes } from "./panels/Notes";
import { isGrave, Reports } from "./panels/Reports";
import { Selected } from "./panels/Selected";
import { shortcutsOf } from "./shortcuts";
import { Tables } from "./tables/Tables";
import { tasksOf } from "./tasks";

function panelsOf(turn: Turn<"planets">): Panel[] {
  const { setup, view } = turn;
  const grave = view.reports.filter(isGrave).length;
  return [
    { id: "selected", label: "Selected", icon: Orbit, key: "q", untitled: true, content: <Selected /> },
    { id: "tables", label: "Tables", icon: Table2, key: "t", wide: true, content: <Tables /> },
    { id: "reports", label: "Reports", icon: Newspaper, key: "r", badge: grave, content: <Reports /> },
    {
      id: "combat",
      label: "Combat",
      icon: Swords,
      key: "v",
      badge: view.battles.length,
      content: <Combat />,
    },
    {
      id: "allies",
      label: "Allies",
      icon: Handshake,
      key: "y",
      badge: view.messages.length,
      content: <Allies />,
    },
    { id: "notes", label: "Notes", icon: NotebookPen, key: "k", content: <Notes /> },
    ...(setup.classic
      ? [
          {
            id: "classic",
            label: "PCC2",
            icon: FileArchive,
            content: <Classic key={view.turn} turn={turn} />,
          },
        ]
      : []),
  ];
}

export function Board({ turn }: { turn: Turn<"planets"> }): VNode {
  const atlas = useMemo(() => new Atlas(turn.setup, turn.view), [turn]);
  const [focus] = useState(() => new Focus(atlas));
  const bridge = useMemo(() => new Bridge(turn, atlas, focus), [turn, atlas, focus]);
  const panels = useMemo(() => panelsOf(turn), [turn]);
  const tasks = useMemo(() => computed(() => tasksOf(bridge)), [bridge]);

  // What was begun in one turn must not give orders in another.
  useLayoutEffect(
    () => () => {
      focus.closeDialog();
      focus.aim.value = undefined;
    },
    [bridge, focus],
  );

  return (
    <BridgeContext.Provider value={bridge}>
      <Frame
        turn={turn}
        open={focus.panel}
        panels={panels}
        tasks={tasks.value}
        hints={hintsOf(bridge)}
        shortcuts={shortcutsOf(bridge)}
      >
        <StarMap />
      </Frame>
      {focus.dialog.value}
    </BridgeContext.Provider>
  );
}
