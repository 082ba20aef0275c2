/** How each known sector looks in the chosen layer. It is worked out when that changes, not in each frame. */
import type { LucideIcon } from "lucide-preact";
import { change, count } from "../../ui/format";
import { seatColor } from "../../ui/seats";
import { DESIGNATIONS, FAMILIES } from "../designations";
import { neighbors } from "../Grid";
import type { Realm } from "../Realm";
import type { Position, Sector, Sighting } from "../types";
import { currentGauge, type Gauge, layer, resourceGauge, richest } from "./layers";
import { familyColor, heatColor, palette } from "./palette";

export interface Tile {
  fill: string;
  /** Laid over the fill. */
  tint?: string;
  isOld?: boolean;
  icon?: LucideIcon;
  /** The icon is that of a plan, not yet of the sector. */
  isPlanned?: boolean;
  /** The layer's figure. With it, the icon is small. */
  figure?: string;
  caption?: string;
  /** From 0 to 1, while it is being built. */
  progress?: number;
  owner?: number;
  isOwn?: boolean;
  isCapital?: boolean;
  hasWarning?: boolean;
  /** The sides, by index into `DIRECTIONS`, at which the owner's land ends, or else the sea begins. */
  edges: number[];
}

function sidesWhere(at: Position, isEdge: (beside: Position) => boolean): number[] {
  return neighbors(at).flatMap((beside, side) => (isEdge(beside) ? [side] : []));
}

function gauged(gauge: Gauge | undefined, known: Sector | Sighting): Partial<Tile> | undefined {
  const own =
    layer.value === "resources" && known.resources ? resourceGauge(richest(known.resources)) : undefined;
  const chosen = gauge ?? own;
  const value = chosen?.read(known);
  if (!chosen || value === undefined) return undefined;
  return {
    fill: heatColor(value / chosen.top, chosen.hue),
    figure: count(value),
    caption: gauge ? undefined : chosen.title,
  };
}

function seenTile(realm: Realm, gauge: Gauge | undefined, seen: Sighting): Tile {
  const { at, type, turn } = seen;
  const [colors, owner, isOld] = [palette.value, seen.owner ?? undefined, realm.isOld(seen)];
  if (type === "sea") return { fill: colors.sea, isOld, edges: [] };
  const reading = gauged(gauge, seen);
  return {
    fill: type === "mountain" ? colors.mountain : colors.land,
    tint: owner && !reading ? seatColor(owner, 0.3) : undefined,
    icon: type === "wilderness" ? undefined : DESIGNATIONS[type].icon,
    caption: owner && isOld && turn ? `turn ${turn}` : undefined,
    isOld,
    owner,
    edges: sidesWhere(at, (beside) =>
      owner
        ? realm.sighting(beside)?.owner !== owner || Boolean(realm.now.sector(beside))
        : realm.typeAt(beside) === "sea",
    ),
    ...reading,
  };
}

function ownTile(realm: Realm, gauge: Gauge | undefined, sector: Sector): Tile {
  const { at, type, planned_type, efficiency, items } = sector;
  const { icon, family } = DESIGNATIONS[planned_type];
  const began = realm.typeAt(at);
  const tile: Tile = {
    fill: palette.value.idle,
    icon,
    isPlanned:
      planned_type !== type || planned_type !== (began === "sanctuary" && type === "capital" ? type : began),
    owner: realm.view.seat,
    isOwn: true,
    isCapital: realm.grid.same(at, realm.now.nation.capital),
    edges: sidesWhere(at, (beside) => !realm.now.sector(beside)),
  };
  if (layer.value === "designation") {
    const isBuilding = efficiency < 100 && family !== "nature";
    return {
      ...tile,
      fill: familyColor(FAMILIES[family]),
      caption: count(items.civ ?? 0),
      progress: isBuilding ? efficiency / 100 : undefined,
    };
  }
  const later = realm.next?.sector(at);
  const trend = gauge && later ? (gauge.read(later) ?? 0) - (gauge.read(sector) ?? 0) : 0;
  return { ...tile, ...gauged(gauge, sector), ...(trend !== 0 && { caption: change(trend) }) };
}

/** By the grid's key. */
export function tilesOf(realm: Realm): Map<number, Tile> {
  const { grid } = realm;
  const gauge = currentGauge();
  const tiles = new Map<number, Tile>();
  for (const seen of realm.view.sightings) tiles.set(grid.key(seen.at), seenTile(realm, gauge, seen));
  for (const sector of realm.now.sectors) tiles.set(grid.key(sector.at), ownTile(realm, gauge, sector));
  for (const warning of realm.warnings) {
    const tile = "at" in warning && warning.kind !== "idle_sector" && tiles.get(grid.key(warning.at));
    if (!tile) continue;
    tile.hasWarning = true;
    if (warning.kind === "starvation" && layer.value === "food") tile.fill = palette.value.alarm;
  }
  return tiles;
}
