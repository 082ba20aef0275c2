/** Orders of the draft, each with its price and its forecast. A click opens its form. */
import { ArrowDown, ArrowUp, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { sentence } from "../../api/client";
import { Button, IconButton } from "../../ui/Button";
import { counted } from "../../ui/format";
import { isPhone } from "../../ui/theme";
import { useDesk } from "../Desk";
import type { Order } from "../types";
import { describe, describeResult, placesIn, prospectOf, TONES } from "./describe";
import { OrderForm } from "./OrderForm";
import "./orders.css";

interface Props {
  /** With it, only some of the orders are listed, under this heading, and they cannot be reordered. */
  part?: { title: string; has(order: Order): boolean };
}

export function OrderList({ part }: Props): VNode | null {
  const { orders } = useDesk().draft;
  const listed = [...orders.entries()].filter(([, order]) => part?.has(order) ?? true);
  if (listed.length === 0) return null;
  return (
    <div class="stack tight">
      {part && <h3>{part.title}</h3>}
      <ol class="plain order-list" aria-label={part?.title ?? "Orders"}>
        {listed.map(([index, order]) => (
          <OrderRow key={index} index={index} order={order} canMove={!part} />
        ))}
      </ol>
    </div>
  );
}

function OrderRow({ index, order, canMove }: { index: number; order: Order; canMove: boolean }): VNode {
  const desk = useDesk();
  const { draft, realm, turn } = desk;
  const { result, problem } = draft.verdict(order);
  const isEdited = draft.editing.value === index;
  const row = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (!isEdited) return;
    row.current?.scrollIntoView({ block: "nearest" });
    // On a phone, a keyboard would cover the form.
    if (!isPhone.peek()) row.current?.querySelector<HTMLElement>("input, select, textarea")?.focus();
  }, [isEdited]);
  const toggle = (): void => {
    desk.endAim();
    draft.editing.value = isEdited ? undefined : index;
    desk.reveal(placesIn(realm, order)[0]);
  };
  return (
    <li ref={row} class={isEdited ? "edited" : undefined}>
      <div class="order-line">
        <button type="button" class="order-text" aria-expanded={isEdited} onClick={toggle}>
          {describe(realm, order)}
          {turn.isOpen && (
            <small>
              {problem && <span class="bad">Held back: {sentence(problem)}</span>}
              {result && <span class={TONES[result.status]}>{describeResult(result)}</span>}
              {result && result.status !== "failed" && prospectOf(realm, order)}
              {!problem && !result && "…"}
            </small>
          )}
        </button>
        {result && <small class="number">{counted(result.btu, "BTU")}</small>}
        {turn.isOpen && (
          <IconButton icon={Trash2} label="Remove the order" onClick={() => draft.remove(order)} />
        )}
      </div>
      {isEdited && (
        <fieldset
          class="order-form"
          disabled={!turn.isOpen}
          aria-label="The order's fields"
          onInput={() => desk.endAim()}
        >
          <OrderForm order={order} onChange={(next) => draft.revise(next)} />
          <div class="row whole-row">
            {canMove && (
              <>
                <Button icon={ArrowUp} disabled={index === 0} onClick={() => draft.move(index, index - 1)}>
                  Earlier
                </Button>
                <Button
                  icon={ArrowDown}
                  disabled={index === draft.orders.length - 1}
                  onClick={() => draft.move(index, index + 1)}
                >
                  Later
                </Button>
              </>
            )}
            <span class="grow" />
            <Button onClick={toggle}>Close</Button>
          </div>
        </fieldset>
      )}
    </li>
  );
}
