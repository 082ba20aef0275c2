/** The games whose boards are timed. `size` is 1 for a usual game, and 10 for one with ten times as much. */
import { block, ship } from "../e2e/support/planets";

const COLONIES = 50;
const APART = 70;

/** Seat 1 has two ships at each of a tenth of the planets, and settles them at once. A rival has one near each. */
export function planetsGame(size: number) {
  const side = Math.ceil(Math.sqrt(COLONIES * size));
  const colony = (index: number) => {
    const at = { x: 1100 + APART * (index % side), y: 1100 + APART * Math.floor(index / side) };
    const cargo = { Engine: 7, Fuel: 150, Clans: 100, Supplies: 100, Megacredits: 300 };
    return [
      block(index === 0 ? "Base" : "Planet", { ...(index === 0 && { Player: 1 }), X: at.x, Y: at.y }),
      ship("Settler", "Medium Deep Space Freighter", at, cargo),
      ship("Hauler", "Medium Deep Space Freighter", at, cargo),
      ship("Rival", "Medium Deep Space Freighter", { x: at.x + 30, y: at.y + 20 }, { ...cargo, Player: 2 }),
    ].join("");
  };
  const script = Array.from({ length: COLONIES * size }, (_, index) => colony(index)).join("");
  const opening = ({ ships }) => ({
    ships: ships
      .filter(({ name }) => name === "Settler")
      .map(({ id }) => ({ id, unload: { clans: 100, supplies: 100 } })),
  });
  const settings = { script, seed: 5, planets: 500 * size, races: [1, 2] };
  return { game: { ruleset: "planets", seats: 11, settings }, turns: 6, opening };
}

/** A nation has at most 1,000 sectors of the world, so the large one also has more nations. */
export function empireGame(size: number) {
  const seats = size === 1 ? 8 : 12;
  const settings = { area_per_nation: (1200 * size) / seats, continent_size: 30 * size, plague: false };
  return { game: { ruleset: "empire", seats, settings }, turns: 16 };
}
