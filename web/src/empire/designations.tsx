/** How each type of sector looks, and what it is for. */
import {
  Anchor,
  Anvil,
  Bomb,
  BookOpen,
  Castle,
  Coins,
  Cpu,
  Droplet,
  Factory,
  FerrisWheel,
  FlaskConical,
  Fuel,
  Gem,
  Landmark,
  type LucideIcon,
  Mountain,
  Pickaxe,
  Radar,
  Radiation,
  Route,
  Shield,
  Trees,
  UserPlus,
  Warehouse,
  Waves,
  Wheat,
  Wrench,
} from "lucide-preact";
import type { VNode } from "preact";
import type { Schema } from "../api/client";
import type { Choice } from "../ui/fields";
import { words } from "../ui/format";
import { keysOf } from "../ui/names";
import { familyColor } from "./map/palette";
import { ITEMS, itemName, LEVELS, RESOURCES } from "./names";
import type { SectorType } from "./types";

export const FAMILIES = {
  farming: { label: "Farming", hue: 140, chroma: 0.11 },
  mining: { label: "Mining", hue: 45, chroma: 0.1 },
  industry: { label: "Industry", hue: 300, chroma: 0.09 },
  transport: { label: "Transport", hue: 255, chroma: 0.11 },
  state: { label: "Government", hue: 85, chroma: 0.12 },
  learning: { label: "Learning, parks", hue: 190, chroma: 0.08 },
  military: { label: "Military", hue: 10, chroma: 0.12 },
  nature: { label: "Nature", hue: 120, chroma: 0.04 },
};

interface Designation {
  icon: LucideIcon;
  family: keyof typeof FAMILIES;
  /** Of those that have no product. */
  purpose?: string;
}

/** In the order in which they are offered. */
export const DESIGNATIONS: Record<SectorType, Designation> = {
  agribusiness: { icon: Wheat, family: "farming" },
  mine: { icon: Pickaxe, family: "mining" },
  gold_mine: { icon: Gem, family: "mining" },
  oil_field: { icon: Droplet, family: "mining" },
  uranium_mine: { icon: Radiation, family: "mining" },
  light_manufacturing: { icon: Wrench, family: "industry" },
  heavy_manufacturing: { icon: Factory, family: "industry" },
  refinery: { icon: Fuel, family: "industry" },
  harbor: { icon: Anchor, family: "transport", purpose: "Builds and loads ships, on a coast" },
  warehouse: { icon: Warehouse, family: "transport", purpose: "Packs goods, so that they travel cheaply" },
  highway: { icon: Route, family: "transport", purpose: "Makes the way through it cheap" },
  capital: { icon: Landmark, family: "state", purpose: "Gives the BTUs that pay for orders" },
  bank: { icon: Coins, family: "state" },
  library: { icon: BookOpen, family: "learning" },
  technical_center: { icon: Cpu, family: "learning" },
  research_lab: { icon: FlaskConical, family: "learning" },
  park: { icon: FerrisWheel, family: "learning" },
  enlistment_center: { icon: UserPlus, family: "military", purpose: "Turns civilians into military" },
  fortress: { icon: Castle, family: "military", purpose: "Defends well, and fires guns" },
  radar: { icon: Radar, family: "military", purpose: "Sees far" },
  shell_industry: { icon: Bomb, family: "military" },
  defense_plant: { icon: Anvil, family: "military" },
  wilderness: { icon: Trees, family: "nature", purpose: "Makes nothing" },
  mountain: { icon: Mountain, family: "nature" },
  sanctuary: { icon: Shield, family: "state", purpose: "Cannot be entered or harmed" },
  sea: { icon: Waves, family: "transport", purpose: "Only ships can enter it" },
};

export const TYPE_CHOICES: Choice<SectorType>[] = keysOf(DESIGNATIONS).map((value) => ({
  value,
  label: words(value),
}));

export function purposeOf({ type, product }: Schema<"EmpireSectorSpec">): string {
  if (!product) return DESIGNATIONS[type].purpose ?? "";
  const { output, inputs, resource } = product;
  const made = "item" in output ? ITEMS[output.item] : LEVELS[output.level];
  const sources = keysOf(ITEMS)
    .filter((item) => inputs[item])
    .map(itemName);
  const from = resource
    ? `, by its ${resource === "oil" ? "oil content" : RESOURCES[resource]}`
    : ` from ${sources.join(", ")}`;
  return DESIGNATIONS[type].purpose ?? `Makes ${`${made}${from}`.toLowerCase()}`;
}

/** The type as the map shows it. */
export function TypeMark({ type, size = 26 }: { type: SectorType; size?: number }): VNode {
  const { icon: Icon, family } = DESIGNATIONS[type];
  const style = { width: `${size}px`, background: familyColor(FAMILIES[family]) };
  return (
    <span class="type-mark" style={style}>
      <Icon size={Math.round(size * 0.58)} aria-hidden />
    </span>
  );
}
