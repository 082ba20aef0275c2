import { expect, test } from "vitest";
import { readMemo, withNote, writeMemo } from "./memo";

const ship = { kind: "ship", id: 3 } as const;

test.each(["", "\n", "plan\r\nA\r\n", '{"bot": [1, 2]}', "@ship three: no note\n\n", "  @ship 3: indented"])(
  "a note that is added to %j and removed leaves it as it was",
  (text) => {
    const noted = writeMemo(withNote(readMemo(text), ship, "to the\nfront "));
    expect(readMemo(noted)).toEqual({ text, notes: [{ thing: ship, text: "to the front " }] });
    expect(writeMemo(withNote(readMemo(noted), ship, undefined))).toBe(text);
  },
);

test("text that another client put after the notes is kept", () => {
  expect(readMemo("before\n@place 1200, 1340: meet\r\nafter")).toEqual({
    text: "before\nafter",
    notes: [{ thing: { kind: "place", x: 1200, y: 1340 }, text: "meet" }],
  });
});
