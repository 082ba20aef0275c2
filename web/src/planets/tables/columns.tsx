/** The columns of each table. */
import type { Column } from "../../ui/DataTable";
import { words } from "../../ui/format";
import { keysOf } from "../../ui/names";
import type { Bridge } from "../Bridge";
import { hasBase } from "../model/Atlas";
import { ordered } from "../model/Draft";
import { GOODS, MINERALS } from "../model/goods";
import { nativesOf } from "../model/natives";
import { FIELDS } from "../model/prices";
import type { Kind, Planet, Ship, Sighting } from "../model/types";
import { GaugeCell } from "../parts/layout";
import { Link, Owner } from "../parts/links";
import { BASE_MISSIONS } from "../planet/bases";
import { goalsOf, isGoverned } from "../planet/Governor";
import { MISSIONS } from "../ship/missions";

type Row = Planet | Ship;

function nameColumn({ atlas }: Bridge, kind: Kind): Column<Row> {
  const nameOf = ({ id }: Row): string => atlas.nameOf({ kind: kind === "base" ? "planet" : kind, id });
  return {
    label: "Name",
    value: nameOf,
    cell: (row) => <Link to={{ kind, id: row.id }}>{nameOf(row)}</Link>,
  };
}

const ID: Column<Row> = { label: "Id", numeric: true, value: ({ id }) => id, cell: ({ id }) => id };

function gauge({ outlook }: Bridge, label: string, path: string, about?: string): Column<Row> {
  return {
    label,
    about,
    numeric: true,
    value: (row) => outlook.read(row, path).value,
    cell: (row) => <GaugeCell of={row} path={path} />,
  };
}

function metals(bridge: Bridge): Column<Row>[] {
  return MINERALS.slice(1).map((it) => gauge(bridge, GOODS[it].short, it, GOODS[it].label));
}

function owner(bridge: Bridge): Column<Row> {
  return {
    label: "Owner",
    value: (row) => (row.owner ? bridge.seatName(row.owner) : undefined),
    cell: (row) => row.owner && <Owner seat={row.owner} />,
  };
}

export function shipColumns(bridge: Bridge): Column<Ship>[] {
  const { atlas, helm, outlook, draft } = bridge;
  const goal = (ship: Ship): string | undefined => {
    const place = helm.destination(ship);
    return place && atlas.placeName(place);
  };
  const course = (ship: Ship): { arrival?: number | null; out_of_fuel?: number | null } =>
    outlook.shipPlan(ship.id)?.course ?? {};
  const enemy = (ship: Ship): string | undefined => {
    const seat = ordered(draft.ship(ship.id).primary_enemy, ship.primary_enemy);
    return seat ? bridge.seatName(seat) : undefined;
  };
  return [
    nameColumn(bridge, "ship"),
    { label: "At", value: (ship) => atlas.placeName(ship) },
    { label: "Bound for", value: goal },
    {
      label: "Arrives",
      about: "The turn of its arrival",
      numeric: true,
      value: (ship) => course(ship).arrival,
      cell: (ship) => (course(ship).out_of_fuel ? <span class="bad">no fuel</span> : course(ship).arrival),
    },
    { label: "Warp", numeric: true, value: (ship) => helm.warp(ship) },
    { label: "Mission", value: (ship) => MISSIONS[helm.assignment(ship).mission][0] },
    { label: "Code", value: (ship) => draft.ship(ship.id).friendly_code ?? ship.friendly_code },
    gauge(bridge, "Fuel", "fuel"),
    gauge(bridge, "Clans", "clans"),
    gauge(bridge, "Supplies", "supplies"),
    gauge(bridge, "Money", "megacredits"),
    ...metals(bridge),
    gauge(bridge, "Torpedoes", "torpedoes"),
    gauge(bridge, "Fighters", "fighters"),
    gauge(bridge, "Damage", "damage"),
    { label: "Enemy", value: enemy },
    { label: "Hull", value: (ship) => atlas.hull(ship.hull).name },
    ID,
  ];
}

export function planetColumns(bridge: Bridge): Column<Planet>[] {
  const { outlook } = bridge;
  return [
    nameColumn(bridge, "planet"),
    { label: "Governor", value: (planet) => (isGoverned(bridge, planet) ? "Yes" : "No") },
    gauge(bridge, "Colonists", "clans"),
    gauge(bridge, "Money", "megacredits"),
    gauge(bridge, "Supplies", "supplies"),
    gauge(bridge, "Fuel", "neutronium"),
    ...metals(bridge),
    gauge(bridge, "Factories", "factories"),
    gauge(bridge, "Mines", "mines"),
    gauge(bridge, "Defense", "defense"),
    { label: "Tax", numeric: true, value: (planet) => outlook.planet(planet).colonist_tax },
    gauge(bridge, "Happiness", "colonist_happiness"),
    { label: "Natives", value: nativesOf },
    gauge(bridge, "Native clans", "native_clans"),
    { label: "Native tax", numeric: true, value: (planet) => outlook.planet(planet).native_tax },
    gauge(bridge, "Native happiness", "native_happiness"),
    { label: "Temperature", numeric: true, value: (planet) => planet.temperature },
    { label: "Code", value: (planet) => outlook.planet(planet).friendly_code },
    ID,
  ];
}

export function baseColumns(bridge: Bridge): Column<Planet>[] {
  const { atlas, outlook } = bridge;
  const hullOf = (design?: { hull: number } | null): string | undefined =>
    design ? atlas.hull(design.hull).name : undefined;
  return [
    nameColumn(bridge, "base"),
    { label: "Builds", value: (planet) => hullOf(outlook.planet(planet).starbase?.build_order) },
    {
      label: "Mission",
      value: (planet) => BASE_MISSIONS[outlook.planet(planet).starbase?.mission ?? "none"].label,
    },
    gauge(bridge, "Money", "megacredits"),
    ...metals(bridge),
    ...keysOf(FIELDS).map((field) =>
      gauge(bridge, FIELDS[field], `starbase/tech/${field}`, `${FIELDS[field]} tech`),
    ),
    gauge(bridge, "Fighters", "starbase/fighters"),
    gauge(bridge, "Defense", "starbase/defense"),
    gauge(bridge, "Damage", "starbase/damage"),
    { label: "Repeats", value: (planet) => hullOf(goalsOf(bridge, planet).repeat_build) },
    ID,
  ];
}

export function contactColumns(bridge: Bridge): Column<Sighting>[] {
  const { atlas } = bridge;
  return [
    nameColumn(bridge, "ship"),
    owner(bridge),
    { label: "Hull", value: (ship) => atlas.hull(ship.hull).name },
    { label: "Mass", numeric: true, value: (ship) => ship.mass },
    { label: "At", value: (ship) => atlas.placeName(ship) },
    { label: "Warp", numeric: true, value: (ship) => ship.warp },
    { label: "Heading", numeric: true, value: (ship) => ship.heading },
    {
      label: "Seen",
      about: "The turn in which it was last seen",
      numeric: true,
      value: (ship) => ship.seen ?? atlas.view.turn,
    },
  ];
}

export function surveyColumns(bridge: Bridge): Column<Planet>[] {
  const inAll = (planet: Planet, mineral: (typeof MINERALS)[number]): number | undefined => {
    const [surface, ground] = [planet[mineral], planet[`ground_${mineral}`]];
    return planet[`total_${mineral}`] ?? (surface == null ? undefined : surface + (ground ?? 0));
  };
  return [
    nameColumn(bridge, "planet"),
    owner(bridge),
    { label: "Base", value: (planet) => (hasBase(planet) ? "Yes" : undefined) },
    { label: "Colonists", numeric: true, value: (planet) => planet.clans },
    { label: "Temperature", numeric: true, value: (planet) => planet.temperature },
    { label: "Natives", value: nativesOf },
    { label: "Native clans", numeric: true, value: (planet) => planet.native_clans || undefined },
    ...MINERALS.map((it) => ({
      label: words(GOODS[it].short),
      about: `${GOODS[it].label}, on the surface and in the ground`,
      numeric: true,
      value: (planet: Planet) => inAll(planet, it),
    })),
    {
      label: "Seen",
      about: "The turn of your last news",
      numeric: true,
      value: (planet) => planet.seen ?? planet.owner_seen,
    },
    ID,
  ];
}
