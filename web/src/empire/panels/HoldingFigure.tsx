/** A figure of a sector or a ship, with its forecast and its reasons. */
import type { VNode } from "preact";
import { figureAt } from "../../api/pointers";
import { Figure, Trend } from "../../play/Figure";
import { count } from "../../ui/format";
import { useDesk } from "../Desk";
import type { Realm } from "../Realm";
import type { Sector, Ship } from "../types";

interface Props {
  of: Sector | Ship;
  /** A JSON pointer into it, such as `/items/food`. */
  field: string;
}

function outlookOf(
  { next }: Realm,
  { of, field }: Props,
): { value: number; next?: number; uncertain?: boolean } {
  const later = next?.find(of);
  return {
    value: figureAt(of, field),
    next: later && figureAt(later, field),
    uncertain: next?.doubts(of, field),
  };
}

export function HoldingFigure({ label, unit, ...props }: Props & { label: string; unit?: string }): VNode {
  const { realm } = useDesk();
  return (
    <Figure
      label={label}
      unit={unit}
      {...outlookOf(realm, props)}
      reasons={() => realm.reasons(props.field, props.of)}
    />
  );
}

/** For a table, in which a zero would only be noise. */
export function HoldingCell(props: Props): VNode {
  const outlook = outlookOf(useDesk().realm, props);
  return (
    <>
      {outlook.value === 0 ? <span class="muted">·</span> : count(outlook.value)}
      <span class="census-trend">
        <Trend {...outlook} />
      </span>
    </>
  );
}
