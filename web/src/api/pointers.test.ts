import { expect, test } from "vitest";
import { isWithin, without } from "./pointers";

test("a pointer covers what is below it, and not a longer index", () => {
  expect(isWithin("/ships/1/fuel", "/ships/1")).toBe(true);
  expect(isWithin("/ships/12", "/ships/1")).toBe(false);
});

test("blame takes out the innermost entries and whole fields, and nothing else", () => {
  const orders = {
    memo: "long",
    messages: [{ text: "a" }, { text: "b" }, { text: "c" }],
    ships: [{ id: 1 }],
  };

  const rest = without(orders, ["/messages/0/to", "/messages/2", "/messages/0/text", "/memo"]);

  expect(rest).toEqual({ messages: [{ text: "b" }], ships: [{ id: 1 }] });
});

test("a pointer at the whole document leaves it as it is", () => {
  const orders = { ships: [] };
  expect(without(orders, [""])).toBe(orders);
});
