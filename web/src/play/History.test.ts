import { expect, test } from "vitest";
import { History } from "./History";

test("quick changes of one topic are undone together, and a change after undo drops the redo", () => {
  const history = new History("a");
  history.push("b", "tax");
  history.push("c", "tax");
  history.push("d", "warp");

  history.undo();
  expect(history.present.value).toBe("c");
  history.undo();
  expect([history.present.value, history.canUndo.value]).toEqual(["a", false]);
  history.redo();
  history.push("e", "tax");
  expect(history.canRedo.value).toBe(false);
  history.undo();
  expect(history.present.value).toBe("c");
});
