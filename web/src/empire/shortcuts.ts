/** The board's keys. */
import { keysOf } from "../ui/names";
import type { Shortcut } from "../ui/useKeys";
import type { Desk, Focus } from "./Desk";
import { goHome } from "./map/HexMap";
import { LAYERS, layer } from "./map/layers";
import { moveAim, sailAim } from "./orders/aims";
import { exploreAim, selectAreaAim } from "./orders/tools";

function stepThrough(desk: Desk, kind: "sector" | "ship", step: number): void {
  const { sectors, ships } = desk.realm.now;
  const all: Focus[] =
    kind === "ship" ? ships.map(({ ship }) => ({ kind, ship })) : sectors.map(({ at }) => ({ kind, at }));
  const next = all.at((desk.indexOfFocus(all) + step) % all.length);
  if (next) desk.show(next);
}

function orderKeys(desk: Desk): Shortcut[] {
  const { realm, focus } = desk;
  const designate = (): void => {
    const hasSectors = focus.value.kind !== "ship" && desk.places.some((at) => realm.now.sector(at));
    desk.ask(hasSectors ? "designate" : "brush");
  };

  const move = (): void => {
    const sector = focus.value.kind === "sector" && realm.now.sector(focus.value.at);
    if (focus.value.kind === "ship") desk.startAim(sailAim(desk, [focus.value.ship]));
    else if (sector) desk.startAim(moveAim(desk, sector, "civ"));
  };
  return [
    { key: "e", label: "Explore", run: () => desk.startAim(exploreAim(desk)) },
    { key: "d", label: "Designate what is selected; then the type's letter", run: designate },
    { key: "D", label: "Designate one sector after another", run: () => desk.ask("brush") },
    { key: "v", label: "Move from the selected sector, or sail the selected ship", run: move },
  ];
}

export function shortcutsOf(desk: Desk): Shortcut[] {
  const layers = keysOf(LAYERS).map((name, index) => ({
    key: `${index + 1}`,
    label: `Layer: ${name}`,
    run(): void {
      layer.value = name;
    },
  }));
  return [
    ...(desk.aim.value ? [{ key: "Escape", label: "Stop picking", run: () => desk.endAim() }] : []),
    ...(desk.turn.isOpen ? orderKeys(desk) : []),
    { key: "a", label: "Select an area (or drag with Shift)", run: () => desk.startAim(selectAreaAim(desk)) },
    {
      key: "A",
      label: "Select all sectors, or those that meet conditions",
      run: () => desk.show({ kind: "group", sectors: {} }),
    },
    { key: ".", label: "Next sector", run: () => stepThrough(desk, "sector", 1) },
    { key: ",", label: "The sector before", run: () => stepThrough(desk, "sector", -1) },
    { key: "f", label: "Next ship", run: () => stepThrough(desk, "ship", 1) },
    { key: "F", label: "The ship before", run: () => stepThrough(desk, "ship", -1) },
    { key: "/", label: "Go to a sector or a ship, or name it as the target", run: () => desk.ask("go") },
    { key: "h", label: "Go to the capital", run: () => goHome(desk) },
    ...layers,
  ];
}
