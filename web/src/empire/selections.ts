/** Which sectors a list or a selection names, so that the map can show them. */
import { counted, words } from "../ui/format";
import { ITEMS, placeName } from "./names";
import type { Realm } from "./Realm";
import type { Condition, Position, Sector, Sectors } from "./types";

export const FIELDS: Record<Condition["field"], string> = {
  type: "Type",
  planned_type: "Planned type",
  efficiency: "Efficiency",
  mobility: "Mobility",
  coastal: "Coastal",
  conquered: "Conquered",
  avail: "Work left",
  work_pct: "Share at work",
  unrest: "Unrest",
  fertility: "Fertility",
  mineral: "Ore content",
  gold: "Gold content",
  oil_content: "Oil content",
  uranium: "Uranium content",
  ...ITEMS,
};

export const SIGNS: Record<Condition["op"], string> = {
  "<": "<",
  "<=": "≤",
  "=": "=",
  "!=": "≠",
  ">=": "≥",
  ">": ">",
};

function read(realm: Realm, sector: Sector, field: Condition["field"]): Condition["value"] {
  switch (field) {
    case "coastal":
      return realm.isCoastal(sector.at);
    case "oil_content":
      return sector.resources.oil ?? 0;
    case "fertility":
    case "mineral":
    case "gold":
    case "uranium":
      return sector.resources[field] ?? 0;
    case "type":
    case "planned_type":
    case "conquered":
    case "efficiency":
    case "mobility":
    case "avail":
    case "work_pct":
    case "unrest":
      return sector[field];
    default:
      return sector.items[field] ?? 0;
  }
}

function holds(realm: Realm, sector: Sector, { field, op, value }: Condition): boolean {
  const found = read(realm, sector, field);
  if (found === value) return ["<=", "=", ">="].includes(op);
  return op === "!=" || op.startsWith(found < value ? "<" : ">");
}

export function includes(realm: Realm, sectors: Sectors, sector: Sector): boolean {
  if (Array.isArray(sectors)) return sectors.some((at) => realm.grid.same(at, sector.at));
  const { area, where = [] } = sectors;
  return (!area || realm.grid.isInArea(sector.at, area)) && where.every((it) => holds(realm, sector, it));
}

/** A selection is judged on the sectors as the draft leaves them. */
export function placesOf(realm: Realm, sectors: Sectors): Position[] {
  if (Array.isArray(sectors)) return sectors;
  return realm.now.sectors.filter((sector) => includes(realm, sectors, sector)).map(({ at }) => at);
}

function describeCondition({ field, op, value }: Condition): string {
  const name = FIELDS[field];
  if (typeof value === "boolean") return value === (op === "=") ? name : `not ${name}`;
  return `${name} ${SIGNS[op]} ${words(`${value}`)}`;
}

export function describeSectors(sectors: Sectors): string {
  if (Array.isArray(sectors)) {
    return sectors.length > 3 ? counted(sectors.length, "sector") : sectors.map(placeName).join(" and ");
  }
  const { area, where = [] } = sectors;
  const inside = area ? ` from ${placeName(area.slice(0, 2))} to ${placeName(area.slice(2))}` : "";
  const conditions = where.length > 0 ? ` (${where.map(describeCondition).join(", ").toLowerCase()})` : "";
  return `all sectors${inside}${conditions}`;
}
