import { expect, test } from "vitest";
import { endOf, Grid, hexAt, neighbors, pointOf, reversed } from "./Grid";

const grid = new Grid(20, 10);

test("coordinates wrap as the server's do, or to the copy beside a place", () => {
  expect(grid.wrap([10, 4])).toEqual([-10, 4]);
  expect(grid.wrap([3, 5])).toEqual([3, -5]);
  expect(grid.wrap([-10, 4], [8, 4])).toEqual([10, 4]);
  expect(grid.distance([8, 4], [-9, -5])).toBe(2);
});

test("a point belongs to the hex whose middle is nearest", () => {
  const home = [-3, 1];
  for (const other of neighbors(home)) {
    const [from, to] = [pointOf(home), pointOf(other)];
    const along = (part: number) =>
      hexAt({ x: from.x + part * (to.x - from.x), y: from.y + part * (to.y - from.y) });
    expect(grid.key(along(0.49))).toBe(grid.key(home));
    expect(grid.key(along(0.51))).toBe(grid.key(other));
  }
});

test("an area dragged across the edge holds the sectors on both sides", () => {
  const area = grid.areaBetween([13, 1], [8, 0]);
  const places = [
    [8, 0],
    [-7, 1],
    [-6, 0],
    [0, 0],
  ];
  expect(places.map((at) => grid.isInArea(at, area))).toEqual([true, true, false, false]);
});

test("a route goes round what is blocked, and reversed it leads back", () => {
  const routes = grid.routes([0, 0], (at) => (grid.same(at, [2, 0]) ? undefined : 1));
  const path = routes.get(grid.key([4, 0])).path;
  expect([path.length, routes.has(grid.key([2, 0]))]).toEqual([3, false]);
  expect(endOf([4, 0], reversed(path))).toEqual([0, 0]);
});
