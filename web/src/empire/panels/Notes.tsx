/** The nation's memo. */
import type { VNode } from "preact";
import { TextField } from "../../ui/fields";
import { useDesk } from "../Desk";

export function Notes(): VNode {
  const { turn } = useDesk();
  const write = (memo: string): void =>
    turn.edit((orders) => {
      orders.memo = memo;
    }, "memo");
  return (
    <TextField
      label="Private notes"
      hideLabel
      hint="No other nation sees these. They stay from turn to turn."
      rows={12}
      maxLength={10_000}
      disabled={!turn.isOpen}
      error={turn.problemAt("/memo")}
      value={turn.orders.value.memo ?? turn.view.memo}
      onChange={write}
    />
  );
}
