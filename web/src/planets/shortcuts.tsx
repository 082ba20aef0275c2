/** The keys of the Planets board. */
import { keysOf } from "../ui/names";
import { toast } from "../ui/toasts";
import type { Shortcut } from "../ui/useKeys";
import type { Bridge } from "./Bridge";
import { Odds } from "./combat/Odds";
import { showHome, showWholeMap } from "./map/StarMap";
import { STRUCTURES } from "./model/prices";
import type { Planet, Ship } from "./model/types";
import { Find, GoTo } from "./parts/Find";
import type { Stop } from "./parts/layout";
import { Designer } from "./planet/Designer";
import { appoint } from "./planet/Governor";
import { aimCourse, WARPS } from "./ship/Course";
import { repeatLoad } from "./ship/Hold";
import { stepThrough } from "./tasks";

export function shortcutsOf(bridge: Bridge): Shortcut[] {
  const { atlas, dock, draft, focus, helm, purse, selected } = bridge;
  const forShip = (run: (ship: Ship) => void) => (): void =>
    bridge.ship ? run(bridge.ship) : toast("Select a ship of yours first.");
  const forPlanet = (run: (planet: Planet) => void) => (): void =>
    bridge.planet ? run(bridge.planet) : toast("Select a planet of yours first.");
  const goTo = (stop: Stop) => (): void => {
    focus.panel.value = "selected";
    requestAnimationFrame(() => {
      const fields = `[data-stop=${stop}] :is([type=number], [type=text], select):enabled`;
      document.querySelector<HTMLElement>(fields)?.focus();
    });
  };
  const nextHere = (): void => bridge.show(atlas.nextAt(bridge.place, selected.value) ?? selected.value);
  const atRest = (): Ship[] => atlas.ownShips.filter((ship) => !helm.destination(ship));
  const design = (planet: Planet): void =>
    planet.starbase
      ? bridge.open(<Designer planet={planet} base={planet.starbase} />)
      : toast("It has no starbase.");
  const buildAll = (planet: Planet): void =>
    draft.together(() => {
      for (const kind of keysOf(STRUCTURES)) if (kind !== "defense") purse.build(planet, kind);
    });
  const stopAiming = (): void => {
    focus.aim.value = undefined;
  };

  return [
    ...(focus.aim.value ? [{ key: "Escape", label: "Stop choosing a place", run: stopAiming }] : []),
    ...(["ship", "planet", "base"] as const).flatMap((kind) => [
      { key: kind.charAt(0), label: `Next ${kind}`, run: () => stepThrough(bridge, kind, 1) },
      {
        key: kind.charAt(0).toUpperCase(),
        label: `Previous ${kind}`,
        run: () => stepThrough(bridge, kind, -1),
      },
    ]),
    { key: "j", label: "Next ship without a course", run: () => stepThrough(bridge, "ship", 1, atRest()) },
    { key: "o", label: "Next thing at this place", run: nextHere },
    { key: "/", label: "Find by name or id", run: () => bridge.open(<Find />) },
    {
      key: "g",
      label: "Ship: go to a planet from a list",
      run: forShip((ship) => bridge.open(<GoTo ships={[ship]} />)),
    },
    {
      key: "w",
      label: "Ship: pick a waypoint on the map",
      run: forShip((ship) => aimByKeys(bridge, ship, false)),
    },
    { key: "W", label: "Ship: add a waypoint", run: forShip((ship) => aimByKeys(bridge, ship, true)) },
    { key: "x", label: "Ship: stop", run: forShip((ship) => helm.plot(ship, [])) },
    ...WARPS.map(({ value: warp, label: key }) => ({
      key,
      label: "Ship: set the warp",
      run: forShip((ship) => draft.setShip(ship.id, { warp })),
    })),
    { key: "l", label: "Ship: load and unload; Tab goes on, and Enter leaves", run: goTo("cargo") },
    { key: "L", label: "Ship: the same load as the last", run: forShip((ship) => repeatLoad(bridge, ship)) },
    { key: "f", label: "Ship: fill the tank", run: forShip((ship) => dock.refuel(ship)) },
    { key: "u", label: "Ship: unload all cargo", run: forShip((ship) => dock.unload(ship)) },
    { key: "m", label: "Mission", run: goTo("mission") },
    { key: "c", label: "Friendly code", run: goTo("code") },
    { key: "a", label: "Planet: appoint a governor", run: forPlanet((planet) => appoint(bridge, planet)) },
    { key: "i", label: "Planet: build", run: goTo("build") },
    { key: "I", label: "Planet: build the most factories, then mines", run: forPlanet(buildAll) },
    { key: "T", label: "Planet: taxes", run: goTo("tax") },
    { key: "d", label: "Starbase: design a ship", run: forPlanet(design) },
    { key: "e", label: "Write a note or a marker", run: goTo("note") },
    { key: "V", label: "Odds of a fight", run: () => bridge.open(<Odds about={selected.value} />) },
    { key: "h", label: "Map: go home", run: () => showHome(bridge) },
    { key: "z", label: "Map: show all of it", run: () => showWholeMap(bridge) },
  ];
}

/** The map gets the focus, so that the arrows and Enter can do the picking. */
function aimByKeys(bridge: Bridge, ship: Ship, isAdded: boolean): void {
  aimCourse(bridge, ship, isAdded);
  document.querySelector<HTMLElement>(".map canvas")?.focus();
}
