/** A telegram's text and its readers. */
import type { VNode } from "preact";
import { CheckField, TextField } from "../../ui/fields";
import { useDesk } from "../Desk";
import type { OrderOf } from "../types";

type Telegram = OrderOf<"telegram">;

export function TelegramFields({
  order,
  onChange,
}: {
  order: Telegram;
  onChange(order: Telegram): void;
}): VNode {
  const { realm } = useDesk();
  const { to = [], text, anonymous = false } = order;
  const address = (seat: number, isOn: boolean): void =>
    onChange({ ...order, to: isOn ? [...to, seat] : to.filter((other) => other !== seat) });
  return (
    <div class="stack tight whole-row">
      <TextField
        label="Text"
        rows={4}
        maxLength={2000}
        value={text}
        onChange={(next) => onChange({ ...order, text: next })}
      />
      <fieldset class="row">
        <legend>
          <small>To (with nobody ticked, everyone reads it)</small>
        </legend>
        {realm.view.nations
          .filter(({ seat }) => seat !== realm.view.seat)
          .map(({ seat }) => (
            <CheckField
              key={seat}
              label={realm.nationName(seat)}
              value={to.includes(seat)}
              onChange={(isOn) => address(seat, isOn)}
            />
          ))}
      </fieldset>
      <CheckField
        label="Hide the sender"
        value={anonymous}
        onChange={(next) => onChange({ ...order, anonymous: next })}
      />
    </div>
  );
}
