/** Choosing what the star map shows, and its legend. */
import type { VNode } from "preact";
import { Dialog } from "../../ui/Dialog";
import { CheckField, SelectField } from "../../ui/fields";
import { keysOf } from "../../ui/names";
import { useBridge } from "../Bridge";
import { Owner } from "../parts/links";
import { CAPTIONS, caption } from "./captions";
import { hiddenLayers, LAYERS, type Layer, shows } from "./style";

function setShown(layer: Layer, isShown: boolean): void {
  hiddenLayers.value = isShown
    ? hiddenLayers.value.filter((it) => it !== layer)
    : [...hiddenLayers.value, layer];
}

export function LayersDialog(): VNode {
  const { focus, atlas, otherSeats } = useBridge();
  return (
    <Dialog title="Layers" onClose={focus.closeDialog}>
      <div class="columns tight-rows">
        {keysOf(LAYERS).map((layer) => (
          <CheckField
            key={layer}
            label={LAYERS[layer]}
            value={shows(layer)}
            onChange={(on) => setShown(layer, on)}
          />
        ))}
      </div>
      <SelectField
        label="Under each planet's name"
        choices={keysOf(CAPTIONS).map((value) => ({ value, label: value }))}
        value={caption.value}
        onChange={(chosen) => {
          caption.value = chosen;
        }}
      />
      <h3>Legend</h3>
      <div class="columns tight-rows">
        {[atlas.view.seat, ...otherSeats].map((seat) => (
          <Owner key={seat} seat={seat} />
        ))}
      </div>
      <small>
        A planet has its owner's shape, and a broken ring if it has a starbase. A ship is an arrow, with the
        shape beside it unless it is yours. What is hollow was seen in an earlier turn. Rays mark a battle,
        dotted circles are minefields, and a dashed course runs out of fuel. The faint dashed line is as far
        as you see ships.
      </small>
    </Dialog>
  );
}
