/** Several selected sectors: how they are named, their orders and their totals. */
import { SquareDashedMousePointer } from "lucide-preact";
import type { VNode } from "preact";
import { counted } from "../../ui/format";
import { Section } from "../../ui/Section";
import { useDesk } from "../Desk";
import { OrderList } from "../orders/OrderList";
import { SectorsField } from "../orders/SectorsField";
import type { Order, Sectors } from "../types";
import { BulkOrders } from "./BulkOrders";
import { Heading, WhileOpen } from "./parts";
import { Totals } from "./Totals";

export function GroupPanel({ sectors }: { sectors: Sectors }): VNode {
  const { places, focus } = useDesk();
  const select = (next: Sectors): void => {
    focus.value = { kind: "group", sectors: next };
  };
  const namesThem = (order: Order): boolean =>
    "sectors" in order && JSON.stringify(order.sectors) === JSON.stringify(sectors);
  const mark = (
    <span class="type-mark plain-mark">
      <SquareDashedMousePointer size={22} aria-hidden />
    </span>
  );
  return (
    <>
      <Heading mark={mark} title={counted(places.length, "sector")}>
        {Array.isArray(sectors) ? "Exactly these" : "Those that fit when an order runs"}
      </Heading>
      <SectorsField value={sectors} onChange={select} />
      {(places.length > 0 || !Array.isArray(sectors)) && (
        <WhileOpen>
          <Section title="Orders for all of them">
            <BulkOrders sectors={sectors} />
          </Section>
        </WhileOpen>
      )}
      <OrderList part={{ title: "Given", has: namesThem }} />
      {places.length > 0 && (
        <Section title="Together they have">
          <Totals places={places} />
        </Section>
      )}
    </>
  );
}
