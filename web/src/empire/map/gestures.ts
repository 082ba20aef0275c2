/** What taps and drags on the map do. */
import type { Drag, Touch } from "../../map/MapCanvas";
import { toast } from "../../ui/toasts";
import type { Aim, Desk, Focus } from "../Desk";
import { hexAt } from "../Grid";
import { toggled } from "../orders/SectorsField";
import { obviousAim, selectAreaAim } from "../orders/tools";
import type { Position } from "../types";

export function pick(desk: Desk, aim: Aim, at: Position): void {
  const objection = aim.objection?.(at);
  if (objection) {
    toast(objection);
    return;
  }
  if (!aim.repeats) desk.endAim();
  aim.pick(at);
}

/** At sea the ships come first. Tapping again goes through all that is there. */
function nextFocus(desk: Desk, at: Position): Focus {
  const { realm } = desk;
  const ships = realm.shipsAt(at).map(({ ship }): Focus => ({ kind: "ship", ship }));
  const sector: Focus = { kind: "sector", at };
  const all = realm.typeAt(at) === "sea" ? [...ships, sector] : [sector, ...ships];
  return all[(desk.indexOfFocus(all) + 1) % all.length] ?? sector;
}

export function tap(desk: Desk, touch: Touch): void {
  const at = desk.realm.grid.wrap(hexAt(touch.at));
  const aim = desk.aim.value;
  if (aim) {
    if (touch.secondary) desk.endAim();
    else pick(desk, aim, at);
  } else if (touch.shift) {
    const own = toggled(desk, desk.places, at).filter((place) => desk.realm.now.sector(place));
    desk.show({ kind: "group", sectors: own });
  } else if (touch.secondary && desk.turn.isOpen) {
    const obvious = obviousAim(desk, at);
    if (obvious) obvious.pick(at);
    else toast("Select a sector or a ship of yours that can act on that one.");
  } else {
    // With its panel closed, what is selected is shown before the next thing there.
    const isShown = desk.open.value === "selection" || !desk.realm.grid.same(desk.places[0], at);
    desk.show(isShown || desk.focus.value.kind === "group" ? nextFocus(desk, at) : desk.focus.value);
  }
}

export function grab(desk: Desk, touch: Touch): Drag | undefined {
  const aim = desk.aim.value ?? (touch.shift ? selectAreaAim(desk) : undefined);
  if (!aim?.pickArea) return undefined;
  const areaTo = (to: Touch): number[] => desk.realm.grid.areaBetween(hexAt(touch.at), hexAt(to.at));
  return {
    move(to): void {
      desk.band.value = areaTo(to);
    },
    end(to): void {
      desk.band.value = undefined;
      if (!to) return;
      desk.endAim();
      aim.pickArea?.(areaTo(to));
    },
  };
}

export function hover({ realm: { grid }, hover: place }: Desk, touch: Touch | undefined): void {
  const at = touch && grid.wrap(hexAt(touch.at));
  if (!grid.same(at, place.peek())) place.value = at;
}
