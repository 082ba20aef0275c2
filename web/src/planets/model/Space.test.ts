import { expect, test } from "vitest";
import { around, Space } from "./Space";

const map = { lower: { x: 1000, y: 1000 }, upper: { x: 3000, y: 2000 } };
const wrapped = new Space({ map, wraps: true });

test("a wrapped map measures the short way, and a plain one the only way", () => {
  const [west, east] = [
    { x: 1010, y: 1500 },
    { x: 2990, y: 1500 },
  ];
  expect(wrapped.distance(west, east)).toBe(20);
  expect(new Space({ map, wraps: false }).distance(west, east)).toBe(1980);
  expect(wrapped.unfold(west, [east, { x: 2500, y: 1990 }])).toEqual([
    { x: 990, y: 1500 },
    { x: 500, y: 1990 },
  ]);
});

test("a point beyond the edge is a point of the map", () => {
  expect(wrapped.place({ x: 2999.6, y: -0.7 })).toEqual({ x: 1000, y: 1999 });
});

test("a corner touches four images of the map, and the middle one", () => {
  expect(wrapped.shifts(around(map.lower, 10))).toHaveLength(4);
  expect(wrapped.shifts(around({ x: 4000, y: 1500 }, 10))).toEqual([{ x: -2000, y: -0 }]);
});
