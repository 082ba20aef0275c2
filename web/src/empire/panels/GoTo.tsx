/** Finds a sector by its coordinates or a ship by its number. While a target is picked, it names that. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../ui/Dialog";
import { TextField } from "../../ui/fields";
import { useDesk } from "../Desk";
import { pick } from "../map/gestures";
import { parseNumbers } from "../orders/fields";
import { BulkForm } from "./BulkOrders";

export function GoTo(): VNode {
  const desk = useDesk();
  const { realm } = desk;
  const [text, setText] = useState("");
  const [error, setError] = useState<string>();
  const go = (): void => {
    const [ship] = parseNumbers(text, 1) ?? [];
    const at = ship === undefined ? parseNumbers(text, 2) : realm.berth(ship);
    if (!at) setError(ship === undefined ? "Type x,y or a ship's number" : `You have no ship ${ship}`);
    else if (at.reduce((x, y) => x + y) % 2 !== 0) setError("That is no sector: x + y must be even");
    else {
      desk.ask(undefined);
      if (desk.aim.value) pick(desk, desk.aim.value, realm.grid.wrap(at));
      else if (ship === undefined) desk.showSector(at);
      else desk.show({ kind: "ship", ship });
    }
  };
  return (
    <Dialog title="Go to" onClose={() => desk.ask(undefined)}>
      <BulkForm label="Go to" action="Go" onSubmit={go}>
        <TextField
          label="Sector or ship"
          placeholder="3,-1 or 12"
          autocomplete="off"
          value={text}
          onChange={setText}
        />
      </BulkForm>
      {error && (
        <p class="bad" role="alert">
          {error}.
        </p>
      )}
    </Dialog>
  );
}
