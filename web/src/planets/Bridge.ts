/** All that the parts of the board share in one turn. */
import { batch, computed } from "@preact/signals";
import { createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Turn } from "../play/Turn";
import type { Choice } from "../ui/fields";
import { type Aim, type Focus, flipped } from "./Focus";
import type { Atlas } from "./model/Atlas";
import { Dock } from "./model/Dock";
import { Draft } from "./model/Draft";
import { Helm } from "./model/Helm";
import { type Memo, noteOn, readMemo, withNote, writeMemo } from "./model/memo";
import { Outlook } from "./model/Outlook";
import { Purse } from "./model/Purse";
import { keyOf, type Planet, type Point, type Ship, type Thing } from "./model/types";

export class Bridge {
  readonly draft: Draft;
  readonly outlook: Outlook;
  readonly purse: Purse;
  readonly dock: Dock;
  readonly helm: Helm;

  readonly #memoText = computed(() => this.turn.orders.value.memo ?? this.turn.view.memo);
  readonly memo = computed((): Memo => readMemo(this.#memoText.value));

  /** The selection, or the home planet if that is gone or was never made. */
  readonly selected = computed((): Thing => {
    const [{ atlas }, thing] = [this, this.focus.selected.value];
    if (thing?.kind === "base" && !atlas.planets.get(thing.id)?.starbase) return { ...thing, kind: "planet" };
    if (thing && atlas.locate(thing)) return thing;
    return atlas.thingsAt(atlas.home)[0] ?? { kind: "place", x: atlas.home.x, y: atlas.home.y };
  });

  constructor(
    readonly turn: Turn<"planets">,
    readonly atlas: Atlas,
    readonly focus: Focus,
  ) {
    this.draft = new Draft(turn);
    this.outlook = new Outlook(turn);
    this.purse = new Purse(atlas, this.draft, this.outlook);
    this.dock = new Dock(atlas, this.draft, this.outlook, this.purse);
    this.helm = new Helm(atlas, this.draft, this.outlook);
  }

  get place(): Point {
    return this.atlas.locate(this.selected.value) ?? this.atlas.home;
  }

  /** The selected ship, if it takes orders. */
  get ship(): Ship | undefined {
    const ship = this.atlas.shipOf(this.selected.value);
    return this.turn.isOpen && ship && this.atlas.owns(ship) ? ship : undefined;
  }

  /** The planet at the selection, if it takes orders. */
  get planet(): Planet | undefined {
    const planet = this.atlas.planetAt(this.place);
    return this.turn.isOpen && planet && this.atlas.owns(planet) ? planet : undefined;
  }

  get markers(): Thing[] {
    return this.memo.value.notes.map(({ thing }) => thing).filter(({ kind }) => kind === "place");
  }

  /** A marker goes by its text. */
  titleOf(thing: Thing): string {
    return (thing.kind === "place" && noteOn(this.memo.value, thing)?.text) || this.atlas.nameOf(thing);
  }

  /** Selects it and brings it into sight with its surroundings, beside its own panel or the one that is named. */
  show(thing: Thing, panel = "selected", surroundings = 1 / 4): void {
    const { atlas, focus } = this;
    const isLaidOut = focus.panel.value === panel;
    batch(() => {
      focus.selected.value = thing;
      focus.panel.value = panel;
      focus.aim.value = undefined;
    });
    const reveal = (): void => {
      const place = atlas.locate(thing);
      const [{ camera }, { width, height }] = [focus, focus.camera.size.value];
      const edge = surroundings * Math.min(width, height);
      if (place) camera.reveal(flipped(atlas.space.near(flipped(camera.centre), place)), edge);
    };
    // A panel that opens takes room from the map first.
    if (isLaidOut) reveal();
    else requestAnimationFrame(() => requestAnimationFrame(reveal));
  }

  open(dialog: VNode): void {
    this.focus.dialog.value = dialog;
  }

  aim(aim: Aim): void {
    this.focus.aim.value = aim;
  }

  setMemo(memo: Memo, topic: string): void {
    const text = writeMemo(memo);
    this.turn.edit((orders) => {
      if (text === this.turn.view.memo) delete orders.memo;
      else orders.memo = text;
    }, topic);
  }

  setNote(thing: Thing, text: string | undefined): void {
    this.setMemo(withNote(this.memo.value, thing, text), `note ${keyOf(thing)}`);
  }

  /** The race, and its seat too if several play it. */
  seatName(seat: number): string {
    const { seats } = this.atlas.setup;
    const isShared = seats.filter(({ race }) => race === seats[seat - 1]?.race).length > 1;
    const race = this.atlas.race(seat)?.short_name ?? "Seat";
    return isShared ? `${race} ${seat}` : race;
  }

  get otherSeats(): number[] {
    return this.atlas.setup.seats
      .map((_, index) => index + 1)
      .filter((seat) => seat !== this.atlas.view.seat);
  }

  seatChoices(none: string): Choice<number | null>[] {
    return [
      { value: null, label: none },
      ...this.otherSeats.map((value) => ({ value, label: this.seatName(value) })),
    ];
  }
}

export const BridgeContext = createContext<Bridge | undefined>(undefined);

export function useBridge(): Bridge {
  const bridge = useContext(BridgeContext);
  if (!bridge) throw new Error("this belongs on the Planets board");
  return bridge;
}
