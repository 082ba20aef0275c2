/** Chooses a type, for the selected sectors or for the brush. A type's letter chooses it at once. */
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Dialog } from "../../ui/Dialog";
import { words } from "../../ui/format";
import { useDesk } from "../Desk";
import { purposeOf, TypeMark } from "../designations";
import { giveStanding } from "../orders/standing";
import { brushAim } from "../orders/tools";
import { describeSectors } from "../selections";
import type { SectorType } from "../types";

export function Designator({ isBrush }: { isBrush: boolean }): VNode {
  const desk = useDesk();
  const { realm, sectors, places } = desk;
  const only = !isBrush && places.length === 1 ? realm.now.sector(places[0] ?? []) : undefined;
  const choose = (type: SectorType): void => {
    desk.ask(undefined);
    if (isBrush) desk.startAim(brushAim(desk, type));
    else giveStanding(desk, { op: "designate", sectors, type });
  };
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const spec = realm.designable.find(({ symbol }) => symbol === event.key);
      if (!spec || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      choose(spec.type);
    };
    document.addEventListener("keydown", onKey, true);
    return () => document.removeEventListener("keydown", onKey, true);
  });
  return (
    <Dialog
      title={`Designate ${isBrush ? "sectors" : describeSectors(sectors)} as`}
      wide
      onClose={() => desk.ask(undefined)}
    >
      <div class="designations">
        {realm.designable.map((spec) => {
          const resource = spec.product?.resource;
          const richness = only && resource ? ` (${only.resources[resource] ?? 0} here)` : "";
          return (
            <button
              key={spec.type}
              type="button"
              aria-current={only?.planned_type === spec.type}
              onClick={() => choose(spec.type)}
            >
              <TypeMark type={spec.type} size={32} />
              <span class="grow">
                <strong>{words(spec.type)}</strong>{" "}
                <small>
                  {purposeOf(spec)}
                  {richness}
                </small>
              </span>
              <kbd class="desk-only">{spec.symbol}</kbd>
            </button>
          );
        })}
      </div>
    </Dialog>
  );
}
