import { expect, test } from "vitest";
import { Film, flownTo } from "./Film";

const unit = { shield: 100, damage: 0, crew: 50, torpedoes: 4, fighters: 2 };
const replay = {
  recording: { units: { left: unit, right: unit } },
  frames: [
    { tick: 0, left: -900, right: 900 },
    {
      tick: 2,
      left: -800,
      right: 800,
      events: [{ side: "left", kind: "launch", fighter: 0, position: -800, velocity: 300 }],
    },
    {
      tick: 5,
      left: -700,
      right: 700,
      events: [
        { side: "right", kind: "torpedo", launcher: 0, hit: true },
        { side: "left", kind: "condition", shield: 60, damage: 0, crew: 50 },
        { side: "left", kind: "fighter_lost", fighter: 0 },
      ],
    },
  ],
};

test("a film shows the same at a tick, whether it is wound there forward or back", () => {
  const film = new Film(replay);
  film.windTo(3);
  const forward = structuredClone(film.stands);
  expect(flownTo(film.stands.left, 0, 3)).toBe(-200);
  film.windTo(film.length);
  expect(film.stands).toMatchObject({
    left: { shield: 60, fighters: 1 },
    right: { torpedoes: 3, position: 700 },
  });
  expect(film.isQuiet).toBe(true);
  film.windTo(3);
  expect(film.stands).toEqual(forward);
});
