/** Writes a message that arrives at once. */
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { api, ok, type Schema } from "../api/client";
import { Form } from "../forms/Form";
import { ChipsField } from "../forms/inputs";
import { type Seating, seatName } from "../games/seating";
import { TextField } from "../ui/fields";

type Game = Schema<"Game">;
type Draft = Required<Schema<"NewMessage">>;

interface Props {
  seating: Seating;
  /** The seats that can be written to in private. */
  readers: { value: number; label: VNode }[];
  onSent(): void;
}

const BLANK: Draft = { text: "", to: [] };
/** Outlives the panel, so that a look at the map loses nothing. */
const unsent = signal<Record<string, Draft>>({});
const keyOf = ({ id, you }: Game): string => `${id} ${you?.seat}`;
const draftOf = (game: Game): Draft => unsent.value[keyOf(game)] ?? BLANK;

export function editUnsent(game: Game, change: Partial<Draft>): void {
  unsent.value = { ...unsent.value, [keyOf(game)]: { ...draftOf(game), ...change } };
}

export function Composer({ seating, readers, onSent }: Props): VNode {
  const { game } = seating;
  const draft = draftOf(game);
  async function send(): Promise<void> {
    await ok(api.POST("/v1/games/{id}/messages", { params: { path: { id: game.id } }, body: draft }));
    if (draftOf(game).text === draft.text) editUnsent(game, { text: "" });
    onSent();
  }
  return (
    <Form initial={BLANK} action={draft.to.length > 0 ? "Send privately" : "Send to everyone"} submit={send}>
      {(form) => (
        <>
          {readers.length > 0 && (
            <details class="message-readers">
              <summary>
                To <bdi>{draft.to.map((seat) => seatName(seating, seat)).join(", ") || "everyone"}</bdi>
              </summary>
              <ChipsField
                label="Only to"
                choices={readers}
                {...form.field("to")}
                value={draft.to}
                onChange={(to) => editUnsent(game, { to })}
              />
            </details>
          )}
          <TextField
            label="Message"
            rows={2}
            required
            {...form.field("text")}
            value={draft.text}
            onChange={(text) => editUnsent(game, { text })}
          />
        </>
      )}
    </Form>
  );
}
