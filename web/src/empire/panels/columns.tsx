/** The columns of the census. */
import { figureAt } from "../../api/pointers";
import type { Column } from "../../ui/DataTable";
import { words } from "../../ui/format";
import { keysOf } from "../../ui/names";
import type { Desk } from "../Desk";
import { TypeMark } from "../designations";
import { COMPASS, ITEMS, placeName, RESOURCES } from "../names";
import { OPS } from "../orders/describe";
import type { Realm } from "../Realm";
import type { Item, Position, Sector, Ship } from "../types";
import { HoldingCell } from "./HoldingFigure";
import { PlaceLink, ShipLink } from "./parts";

export const SECTOR_TABLES = { sectors: "Sectors", goods: "Goods", resources: "Resources", supply: "Supply" };

function figure<Row extends Sector | Ship>(label: string, field: string, about?: string): Column<Row> {
  return {
    label,
    about,
    numeric: true,
    value: (row) => figureAt(row, field),
    cell: (row) => <HoldingCell of={row} field={field} />,
  };
}

function stock<Row extends Sector | Ship>(item: Item, within = "items"): Column<Row> {
  return figure(words(item), `/${within}/${item}`, ITEMS[item]);
}

/** An item that nobody has takes no column. */
function itemsIn(stocks: readonly Record<string, number>[]): Item[] {
  return keysOf(ITEMS).filter((item) => stocks.some((held) => held[item]));
}

/** Sorts row by row, and from west to east. */
function placeColumn<Row>(
  { grid }: Realm,
  label: string,
  placeOf: (row: Row) => Position | null | undefined,
): Column<Row> {
  return {
    label,
    value: (row) => placeOf(row)?.reduce((x, y) => y * grid.width + x),
    cell: (row) => {
      const at = placeOf(row);
      return at && <PlaceLink at={at} />;
    },
  };
}

function remarksOn({ conquered, bad_weather, plague }: Sector): string {
  return [conquered && "conquered", bad_weather && "weather", plague !== "healthy" && "plague"]
    .filter(Boolean)
    .join(", ");
}

function deliveriesOf({ deliveries }: Sector): string {
  return Object.entries(deliveries)
    .map(
      ([item, { direction, threshold }]) => `${item} above ${threshold} ${COMPASS[direction].toLowerCase()}`,
    )
    .join(", ");
}

export function sectorColumns(realm: Realm, table: keyof typeof SECTOR_TABLES): Column<Sector>[] {
  const { now, next } = realm;
  const first: Column<Sector>[] = [
    placeColumn(realm, "Sector", ({ at }) => at),
    {
      label: "Type",
      value: ({ planned_type }) => planned_type,
      cell: ({ type, planned_type }) => (
        <span class="seat-badge">
          <TypeMark type={planned_type} size={20} />
          <span class="census-type">
            {words(planned_type)}
            {type !== planned_type && " (planned)"}
          </span>
        </span>
      ),
    },
  ];
  switch (table) {
    case "sectors":
      return [
        ...first,
        figure("Eff", "/efficiency", "Efficiency"),
        figure("Mob", "/mobility", "Mobility"),
        ...(["civ", "mil", "food"] as const).map((item) => stock<Sector>(item)),
        figure("Work", "/avail", "Work left from the last update"),
        ...(now.sectors.some(({ work_pct }) => work_pct < 100)
          ? [figure<Sector>("At work", "/work_pct", "The share of civilians who work")]
          : []),
        ...(now.sectors.some(({ unrest }) => unrest > 0) ? [figure<Sector>("Unrest", "/unrest")] : []),
        { label: "Remarks", value: remarksOn },
      ];
    case "goods":
      return [
        ...first,
        ...itemsIn([...now.sectors, ...(next?.sectors ?? [])].map(({ items }) => items)).map((item) =>
          stock<Sector>(item),
        ),
      ];
    case "resources":
      return [
        ...first,
        ...keysOf(RESOURCES).map((name) => figure<Sector>(RESOURCES[name], `/resources/${name}`)),
        { label: "Coastal", value: ({ at }) => (realm.isCoastal(at) ? "yes" : undefined) },
      ];
    case "supply":
      return [
        ...first,
        placeColumn(realm, "Center", ({ center }) => center),
        ...itemsIn(now.sectors.map(({ thresholds }) => thresholds)).map((item) =>
          stock<Sector>(item, "thresholds"),
        ),
        { label: "Deliveries", value: deliveriesOf },
      ];
  }
}

export function shipColumns({ realm, draft }: Desk): Column<Ship>[] {
  const ordersOf = ({ ship, at }: Ship): string =>
    draft.orders
      .filter((order) => "ship" in order && order.ship === ship)
      .map(({ op }) =>
        op === "navigate" ? `Sail to ${placeName(realm.grid.wrap(draft.shipPlace(ship) ?? at))}` : OPS[op],
      )
      .join(", ");
  return [
    { label: "Ship", value: ({ ship }) => ship, cell: (ship) => <ShipLink ship={ship} /> },
    placeColumn(realm, "At", ({ ship }) => realm.berth(ship)),
    figure("Eff", "/efficiency", "Efficiency"),
    figure("Mob", "/mobility", "Mobility"),
    ...itemsIn(realm.now.ships.map(({ items }) => items)).map((item) => stock<Ship>(item)),
    { label: "Orders", value: ordersOf },
  ];
}
