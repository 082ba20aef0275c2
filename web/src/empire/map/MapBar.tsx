/** What floats above the map: its layers and tools, the prompt of an aim, and the treasury. */
import { Compass, Paintbrush, SquareDashedMousePointer } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Trend } from "../../play/Figure";
import { Button } from "../../ui/Button";
import { SelectField } from "../../ui/fields";
import { count, words } from "../../ui/format";
import { choicesOf } from "../../ui/names";
import { type Aim, useDesk } from "../Desk";
import { placeName, RESOURCES } from "../names";
import { ITEM_CHOICES } from "../orders/fields";
import { exploreAim, selectAreaAim } from "../orders/tools";
import { LAYERS, layer, shownItem, shownResource } from "./layers";

const RESOURCE_CHOICES = [{ value: undefined, label: "Richest" }, ...choicesOf(RESOURCES)];

function bound<Value>(held: { value: Value }): {
  value: Value;
  onChange(value: Value): void;
  hideLabel: true;
} {
  const onChange = (value: Value): void => {
    held.value = value;
  };
  return { value: held.value, onChange, hideLabel: true };
}

export function MapBar(): VNode {
  const desk = useDesk();
  const aim = desk.aim.value;

  return (
    <div class="hex-bar">
      <div class="hex-plate">
        <SelectField label="Layer" choices={choicesOf(LAYERS)} {...bound(layer)} />
      </div>
      <div class="hex-plate hex-detail">
        {layer.value === "resources" && (
          <SelectField label="Resource shown" choices={RESOURCE_CHOICES} {...bound(shownResource)} />
        )}
        {["distribution", "goods"].includes(layer.value) && (
          <SelectField label="Item shown" choices={ITEM_CHOICES} {...bound(shownItem)} />
        )}
      </div>
      {aim ? (
        <Prompt aim={aim} />
      ) : (
        <div class="hex-plate hex-tools" role="toolbar" aria-label="Tools">
          {desk.turn.isOpen && (
            <>
              <Button
                look="quiet"
                icon={Compass}
                title="Explore (e)"
                onClick={() => desk.startAim(exploreAim(desk))}
              >
                <span>Explore</span>
              </Button>
              <Button
                look="quiet"
                icon={Paintbrush}
                title="Designate (Shift+D)"
                onClick={() => desk.ask("brush")}
              >
                <span>Designate</span>
              </Button>
            </>
          )}
          <Button
            look="quiet"
            icon={SquareDashedMousePointer}
            title="Select an area (a)"
            onClick={() => desk.startAim(selectAreaAim(desk))}
          >
            <span>Area</span>
          </Button>
        </div>
      )}
    </div>
  );
}

function Prompt({ aim }: { aim: Aim }): VNode {
  const desk = useDesk();
  // The arrow keys and Enter then pick the target.
  useLayoutEffect(() => document.querySelector<HTMLElement>(".map canvas")?.focus(), [aim]);
  return (
    <section class="hex-plate hex-prompt" aria-label="Picking on the map">
      <p class="grow" role="status">
        {aim.prompt}
      </p>
      {aim.controls && <div class="row hex-controls">{aim.controls}</div>}
      <Button look={aim.repeats ? "primary" : "plain"} onClick={() => desk.endAim()}>
        {aim.repeats ? "Finish" : "Cancel"}
      </Button>
    </section>
  );
}

export function MapStatus(): VNode {
  const desk = useDesk();
  const { realm, hover } = desk;
  const { money, btu } = realm.now.nation;
  const at = hover.value;
  const type = at && (realm.now.sector(at)?.type ?? realm.typeAt(at));

  return (
    <div class="row end">
      <output class="hex-plate hex-status number">
        {at && `${placeName(at)} · ${type ? words(type) : "Uncharted"}`}
      </output>
      <button
        type="button"
        class="hex-plate hex-status number"
        title="Open the budget"
        onClick={() => desk.openPanel("budget")}
      >
        <strong class={money < 0 ? "bad" : undefined}>${count(money)}</strong>
        <Trend value={money} next={realm.next?.nation.money} />
        <strong>{count(btu)} BTUs</strong>
      </button>
    </div>
  );
}
