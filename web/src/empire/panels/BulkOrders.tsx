/** The orders that take many sectors at once. */
import { Crosshair, Paintbrush, Users } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { toast } from "../../ui/toasts";
import { type Desk, useDesk } from "../Desk";
import { centerAim } from "../orders/aims";
import { describe } from "../orders/describe";
import { AmountField, ItemField } from "../orders/fields";
import { DeliveryFields } from "../orders/OrderForm";
import { giveStanding } from "../orders/standing";
import type { Item, OrderOf, Sectors, Standing } from "../types";
import { addStaffing } from "./Goals";

function give(desk: Desk, order: Standing): void {
  giveStanding(desk, order);
  toast(`${describe(desk.realm, order)}.`, "good");
}

export function BulkForm({
  label,
  action,
  onSubmit,
  children,
}: {
  label: string;
  action: string;
  onSubmit(): void;
  children: ComponentChildren;
}): VNode {
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  return (
    <form class="bulk-form" aria-label={label} onSubmit={submit}>
      {children}
      <Button type="submit">{action}</Button>
    </form>
  );
}

export function DeliveryForm({ sectors }: { sectors: Sectors }): VNode {
  const desk = useDesk();
  const [order, setOrder] = useState<OrderOf<"deliver">>({
    op: "deliver",
    sectors,
    item: "food",
    direction: "j",
    threshold: 0,
  });
  return (
    <BulkForm label="Delivery" action="Deliver" onSubmit={() => give(desk, { ...order, sectors })}>
      <DeliveryFields order={order} onChange={setOrder} />
    </BulkForm>
  );
}

export function BulkOrders({ sectors }: { sectors: Sectors }): VNode {
  const desk = useDesk();
  const [item, setItem] = useState<Item>("food");
  const [amount, setAmount] = useState(50);
  const staff = (): void => {
    addStaffing(desk, sectors);
    desk.openPanel("goals");
  };
  return (
    <div class="joint-orders">
      <div class="row holding-actions">
        <Button icon={Paintbrush} onClick={() => desk.ask("designate")}>
          Designate
        </Button>
        <Button icon={Crosshair} onClick={() => desk.startAim(centerAim(desk, sectors))}>
          Pick a center
        </Button>
        <Button icon={Users} title="Have governors bring civilians" onClick={staff}>
          Staff
        </Button>
      </div>
      <BulkForm
        label="Thresholds"
        action="Set threshold"
        onSubmit={() => give(desk, { op: "threshold", sectors, item, amount })}
      >
        <ItemField value={item} onChange={setItem} />
        <AmountField label="Threshold" min={0} value={amount} onChange={setAmount} />
      </BulkForm>
      <details>
        <summary>Deliveries and more</summary>
        <DeliveryForm sectors={sectors} />
        <Button onClick={() => give(desk, { op: "distribute", sectors, center: null })}>
          Clear their center
        </Button>
      </details>
    </div>
  );
}
