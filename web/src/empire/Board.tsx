/** A turn of Empire: the hex map and its panels. */
import { signal } from "@preact/signals";
import {
  Handshake,
  Hexagon,
  Newspaper,
  NotebookPen,
  ScrollText,
  Table2,
  Target,
  Wallet,
} from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Camera } from "../map/Camera";
import { Frame, type Panel } from "../play/Frame";
import type { Turn } from "../play/Turn";
import { isPhone } from "../ui/theme";
import { Desk, DeskContext, type Focus, type Stage } from "./Desk";
import { pointOf } from "./Grid";
import { hintsOf } from "./hints";
import { FAR_SCALE } from "./map/ground";
import { HexMap, homeScale } from "./map/HexMap";
import { Budget } from "./panels/Budget";
import { Census } from "./panels/Census";
import { Designator } from "./panels/Designator";
import { Goals } from "./panels/Goals";
import { GoTo } from "./panels/GoTo";
import { Nations } from "./panels/Nations";
import { Notes } from "./panels/Notes";
import { Orders } from "./panels/Orders";
import { Reports } from "./panels/Reports";
import { Selection } from "./panels/Selection";
import { Shipyard } from "./panels/Shipyard";
import { shortcutsOf } from "./shortcuts";
import { tasksOf } from "./tasks";
import "./panels/panels.css";

/** How wide the world is, in pixels, when the map is zoomed out in full, unless the screen is narrower. */
const SMALLEST_WORLD = 800;
const LARGEST_SCALE = 64;

function stageOf({ view, setup }: Turn<"empire">): Stage {
  const at = view.nation.capital ?? view.sectors[0]?.at ?? [0, 0];
  return {
    camera: new Camera({ ...pointOf(at), scale: homeScale() }, [
      Math.min(FAR_SCALE - 1, Math.min(SMALLEST_WORLD, innerWidth) / setup.width),
      LARGEST_SCALE,
    ]),
    focus: signal<Focus>({ kind: "sector", at }),
    open: signal(isPhone.peek() ? undefined : "selection"),
  };
}

function panelsOf({ realm: { view }, draft }: Desk): Panel[] {
  const letters = view.letters.filter(({ from }) => from !== view.seat);
  return [
    { id: "selection", label: "Selection", icon: Hexagon, key: "i", untitled: true, content: <Selection /> },
    {
      id: "orders",
      label: "Orders",
      icon: ScrollText,
      key: "o",
      badge: draft.orders.length,
      content: <Orders />,
    },
    { id: "census", label: "Census", icon: Table2, key: "c", wide: true, content: <Census /> },
    { id: "budget", label: "Budget", icon: Wallet, key: "b", content: <Budget /> },
    { id: "goals", label: "Goals", icon: Target, key: "g", content: <Goals /> },
    {
      id: "reports",
      label: "Reports",
      icon: Newspaper,
      key: "r",
      badge: view.reports.length,
      content: <Reports />,
    },
    {
      id: "nations",
      label: "Nations",
      icon: Handshake,
      key: "t",
      badge: letters.length,
      content: <Nations />,
    },
    { id: "notes", label: "Notes", icon: NotebookPen, key: "w", content: <Notes /> },
  ];
}

export function Board({ turn }: { turn: Turn<"empire"> }): VNode {
  const [stage] = useState(() => stageOf(turn));
  const desk = useMemo(() => new Desk(turn, stage), [turn, stage]);
  const dialog = desk.dialog.value;
  const harbor = dialog === "shipyard" && desk.realm.now.sector(desk.places[0] ?? []);

  return (
    <DeskContext.Provider value={desk}>
      <Frame
        turn={turn}
        open={stage.open}
        panels={panelsOf(desk)}
        tasks={tasksOf(desk)}
        hints={hintsOf(desk)}
        shortcuts={shortcutsOf(desk)}
      >
        <HexMap />
      </Frame>
      {dialog === "go" && <GoTo />}
      {harbor && <Shipyard harbor={harbor} />}
      {(dialog === "designate" || dialog === "brush") && <Designator isBrush={dialog === "brush"} />}
    </DeskContext.Provider>
  );
}
