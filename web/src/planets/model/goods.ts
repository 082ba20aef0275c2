/** Goods: their names, and sums of them. */
import { count } from "../../ui/format";
import { keysOf } from "../../ui/names";
import type { Goods } from "./types";

export type Good = keyof Goods;

export const GOODS: Record<Good, { label: string; short: string }> = {
  neutronium: { label: "Fuel", short: "fuel" },
  tritanium: { label: "Tritanium", short: "T" },
  duranium: { label: "Duranium", short: "D" },
  molybdenum: { label: "Molybdenum", short: "Mo" },
  supplies: { label: "Supplies", short: "sup" },
  clans: { label: "Clans", short: "clans" },
  megacredits: { label: "Money", short: "mc" },
};

export const ALL_GOODS = keysOf(GOODS);
export const MINERALS = ["neutronium", "tritanium", "duranium", "molybdenum"] as const;

export function goodsBy(amountOf: (good: Good) => number): Required<Goods> {
  return Object.fromEntries(ALL_GOODS.map((good) => [good, amountOf(good)])) as Required<Goods>;
}

export function sum(parts: readonly Goods[]): Required<Goods> {
  return goodsBy((good) => parts.reduce((total, part) => total + (part[good] ?? 0), 0));
}

export function times(price: Goods, amount: number): Required<Goods> {
  return goodsBy((good) => (price[good] ?? 0) * amount);
}

/** What a stock lacks for a price, if it sells its spare supplies for money. */
export function lacking(stock: Required<Goods>, price: Goods): Required<Goods> {
  const left = sum([stock, times(price, -1)]);
  left.megacredits += Math.max(0, left.supplies);
  return goodsBy((good) => Math.max(0, -left[good]));
}

export function isNothing(goods: Goods): boolean {
  return ALL_GOODS.every((good) => !goods[good]);
}

/** How often a stock pays a price, if it sells its spare supplies for money. */
export function affordable(stock: Required<Goods>, price: Goods): number {
  const pooled = (goods: Goods): Goods => ({
    ...goods,
    megacredits: (goods.megacredits ?? 0) + (goods.supplies ?? 0),
  });
  const [has, needs] = [pooled(stock), pooled(price)];
  const counts = ALL_GOODS.map((good) => (needs[good] ? (has[good] ?? 0) / needs[good] : Infinity));
  return Math.max(0, Math.floor(Math.min(...counts)));
}

/** Such as "402 T, 900 mc". */
export function listed(goods: Goods): string {
  const parts = ALL_GOODS.flatMap((good) =>
    goods[good] ? [`${count(goods[good])} ${GOODS[good].short}`] : [],
  );
  return parts.join(", ") || "nothing";
}
