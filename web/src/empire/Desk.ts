/** What the player is looking at and doing. Every part of the board reaches it through `useDesk`. */
import { batch, type Signal, signal } from "@preact/signals";
import { createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Camera } from "../map/Camera";
import type { Turn } from "../play/Turn";
import { isPhone } from "../ui/theme";
import { hexAt, pointOf } from "./Grid";
import { Draft } from "./orders/Draft";
import { Realm } from "./Realm";
import { placesOf } from "./selections";
import type { Position, Sectors } from "./types";

export type Focus =
  { kind: "sector"; at: Position } | { kind: "ship"; ship: number } | { kind: "group"; sectors: Sectors };

/** While there is one, a tap on the map goes to it instead of selecting. */
export interface Aim {
  prompt: string;
  /** Settings to show with the prompt. */
  controls?: VNode;
  /** It lasts until the player ends it. */
  repeats?: boolean;
  /** Why the sector will not do, if it will not. */
  objection?(at: Position): string | undefined;
  /** The map points out the sectors that will do. */
  marksTargets?: boolean;
  /** The map draws a line round the sectors within so many steps. */
  range?: { from: Position; steps: number };
  /** What the map draws while the pointer is over a sector. */
  trail?(at: Position): Position[] | undefined;
  pick(at: Position): void;
  /** With it, a drag picks an area. */
  pickArea?(area: number[]): void;
}

type DialogName = "designate" | "brush" | "shipyard" | "go";

/** What outlasts a turn. */
export interface Stage {
  camera: Camera;
  focus: Signal<Focus>;
  /** The panel that is open. */
  open: Signal<string | undefined>;
}

export class Desk {
  readonly realm: Realm;
  readonly draft: Draft;
  readonly camera: Camera;
  readonly focus: Signal<Focus>;
  readonly open: Signal<string | undefined>;
  readonly aim = signal<Aim>();
  readonly hover = signal<Position>();
  /** The area that is being drawn. */
  readonly band = signal<number[]>();
  readonly dialog = signal<DialogName>();
  #panelBeforeAim?: string;

  constructor(
    readonly turn: Turn<"empire">,
    { camera, focus, open }: Stage,
  ) {
    this.realm = new Realm(turn);
    this.draft = new Draft(turn, this.realm);
    this.camera = camera;
    this.focus = focus;
    this.open = open;
  }

  /** Where the focus is on the map. */
  get places(): Position[] {
    const focus = this.focus.value;
    if (focus.kind === "group") return placesOf(this.realm, focus.sectors);
    const at = focus.kind === "ship" ? this.realm.berth(focus.ship) : focus.at;
    return at ? [at] : [];
  }

  /** The selected sectors, as an order names them. */
  get sectors(): Sectors {
    const focus = this.focus.value;
    return focus.kind === "group" ? focus.sectors : this.places;
  }

  indexOfFocus(among: readonly Focus[]): number {
    const wanted = JSON.stringify(this.focus.value);
    return among.findIndex((other) => JSON.stringify(other) === wanted);
  }

  /** Selects it, opens its panel and brings it into sight. */
  show(focus: Focus): void {
    batch(() => {
      this.openPanel("selection");
      this.focus.value = focus;
      this.draft.editing.value = undefined;
    });
    const { places } = this;
    // Of a list, the last is the one that was just added.
    this.reveal(
      focus.kind === "group" && Array.isArray(focus.sectors) ? places.at(-1) : places[places.length >> 1],
    );
  }

  showSector(at: Position): void {
    this.show({ kind: "sector", at: this.realm.grid.wrap(at) });
  }

  openPanel(id: string): void {
    this.endAim();
    this.open.value = id;
  }

  /** Opens a dialog, or closes the one that is open. */
  ask(dialog: DialogName | undefined): void {
    this.dialog.value = dialog;
  }

  /** Waits for the map to take the size that a panel leaves it. */
  reveal(at: Position | undefined): void {
    if (!at) return;
    const move = (): void => this.camera.reveal(pointOf(this.realm.grid.wrap(at, hexAt(this.camera.centre))));
    requestAnimationFrame(() => requestAnimationFrame(move));
  }

  /** A panel that leaves little of the map makes way until the aim ends. */
  startAim(aim: Aim): void {
    this.endAim();
    this.aim.value = aim;
    if (isPhone.peek() || this.open.peek() === "census") {
      this.#panelBeforeAim = this.open.peek();
      this.open.value = undefined;
    }
  }

  endAim(): void {
    batch(() => {
      this.aim.value = undefined;
      this.band.value = undefined;
      this.open.value ??= this.#panelBeforeAim;
    });
    this.#panelBeforeAim = undefined;
  }
}

export const DeskContext = createContext<Desk | undefined>(undefined);

export function useDesk(): Desk {
  const desk = useContext(DeskContext);
  if (!desk) throw new Error("this belongs inside the Empire board");
  return desk;
}
