/** Chooses a thing by name, by id or by nearness, and needs no pointer. */
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../ui/Dialog";
import { TextField } from "../../ui/fields";
import { count } from "../../ui/format";
import { SeatBadge } from "../../ui/seats";
import { isPhone } from "../../ui/theme";
import { useBridge } from "../Bridge";
import { keyOf, type Point, placeAt, type Thing } from "../model/types";
import { aboutOf } from "./about";

interface Props {
  title: string;
  things: readonly Thing[];
  /** The nearest to this come first. */
  from: Point;
  /** Typed coordinates are offered too. */
  takesPlaces?: boolean;
  onPick(thing: Thing, isShifted: boolean): void;
  /** Without it, the board's own dialog closes. */
  onClose?(): void;
  children?: ComponentChildren;
}

const MOST_SHOWN = 40;

/** Lower is better: the id, the start of the name, a part of it. */
function fitOf(name: string, thing: Thing, query: string): number | undefined {
  if (thing.kind !== "place" && query.replace("#", "") === `${thing.id}`) return 0;
  const at = name.toLowerCase().indexOf(query);
  return at < 0 ? undefined : Math.min(at, 1) + 1;
}

export function Picker({ title, things, from, takesPlaces, onPick, onClose, children }: Props): VNode {
  const bridge = useBridge();
  const { atlas } = bridge;
  const [typed, setTyped] = useState("");
  const [cursor, setCursor] = useState(0);
  const close = onClose ?? bridge.focus.closeDialog;

  const query = typed.trim().toLowerCase();
  const [, x, y] = (takesPlaces && /^(\d{1,6})[ ,]+(\d{1,6})$/.exec(query)) || [];
  const places = x ? [placeAt(atlas.space.place({ x: Number(x), y: Number(y) }))] : [];
  const found = [...places, ...things]
    .flatMap((thing) => {
      const [name, place] = [bridge.titleOf(thing), atlas.locate(thing)];
      const fit = places.includes(thing) ? 0 : fitOf(name, thing, query);
      return place && fit !== undefined
        ? { thing, name, place, fit, distance: atlas.space.distance(from, place) }
        : [];
    })
    .sort((a, b) => a.fit - b.fit || a.distance - b.distance)
    .slice(0, MOST_SHOWN);

  function pick(thing: Thing, isShifted: boolean): void {
    close();
    onPick(thing, isShifted);
  }

  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const [step, current] = [{ ArrowDown: 1, ArrowUp: -1 }[event.key], found[cursor]];
    if (step) {
      const next = Math.max(0, Math.min(found.length - 1, cursor + step));
      setCursor(next);
      event.currentTarget.nextElementSibling?.children[next]?.scrollIntoView({ block: "nearest" });
    } else if (event.key === "Enter" && current) pick(current.thing, event.shiftKey);
    else return;
    event.preventDefault();
  }

  return (
    <Dialog title={title} onClose={close}>
      <search onKeyDown={onKeyDown}>
        <TextField
          label={takesPlaces ? "Name, id or coordinates" : "Name or id"}
          autocomplete="off"
          value={typed}
          onChange={(text) => {
            setTyped(text);
            setCursor(0);
          }}
        />
      </search>
      <ul class="plain picks">
        {found.map(({ thing, name, place, distance }, index) => (
          <li key={keyOf(thing)}>
            <button
              type="button"
              aria-current={index === cursor}
              // On a phone, the keyboard would hide the list.
              autofocus={index === 0 && isPhone.value}
              onClick={(event) => pick(thing, event.shiftKey)}
            >
              <span>{place.owner && <SeatBadge seat={place.owner} />}</span>
              <span class="clip">
                {name}
                <small class="clip">{aboutOf(bridge, thing)}</small>
              </span>
              <small class="number">{count(Math.round(distance * 10) / 10)} ly</small>
            </button>
          </li>
        ))}
        {found.length === 0 && <li class="muted">Nothing that you know of fits.</li>}
      </ul>
      {children}
    </Dialog>
  );
}
