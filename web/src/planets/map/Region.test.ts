import { expect, test } from "vitest";
import { Space } from "../model/Space";
import { type Cell, Region } from "./Region";

const map = { lower: { x: 1000, y: 1000 }, upper: { x: 1600, y: 1500 } };

function areaOf({ corners }: Cell) {
  const twice = corners.map((a, index) => {
    const b = corners[(index + 1) % corners.length];
    return a.x * b.y - a.y * b.x;
  });
  return twice.reduce((sum, part) => sum + part) / 2;
}

test("sources that reach everywhere share a wrapped map without gap or overlap", () => {
  const sources = Array.from({ length: 30 }, (_, n) => ({
    x: 1000 + ((n * n * 37) % 600),
    y: 1000 + n * 16,
    owner: 1,
  }));
  const cells = new Region(new Space({ map, wraps: true }), sources, 700).cells(map);
  expect(cells.map(areaOf).reduce((sum, area) => sum + area)).toBeCloseTo(600 * 500);
  expect(cells.flatMap(({ corners }) => corners).filter(({ isBorder }) => isBorder)).toEqual([]);
});

test("two owners meet halfway, at a border", () => {
  const sources = [1, 2].map((owner) => ({ x: 1100 + 60 * owner, y: 1200, owner }));
  const [{ corners }] = new Region(new Space({ map, wraps: false }), sources, 50).cells(map);
  expect(Math.max(...corners.map(({ x }) => x))).toBeCloseTo(1190);
  expect(corners.every(({ isBorder }) => isBorder)).toBe(true);
});
