/** The memo, with its notes and markers. */
import { MapPin, Trash } from "lucide-preact";
import type { VNode } from "preact";
import { Button, IconButton } from "../../ui/Button";
import { TextField } from "../../ui/fields";
import { Section } from "../../ui/Section";
import { useBridge } from "../Bridge";
import { noteOn } from "../model/memo";
import { keyOf, type Point, placeAt } from "../model/types";
import { Controls } from "../parts/layout";
import { Link } from "../parts/links";

export function Notes(): VNode {
  const bridge = useBridge();
  const { atlas, turn } = bridge;
  const memo = bridge.memo.value;
  const mark = (place: Point): void => {
    const marker = placeAt(place);
    if (!noteOn(bridge.memo.value, marker)) bridge.setNote(marker, "Marker");
  };
  return (
    <div class="stack">
      <Controls>
        <TextField
          label="Memo"
          hint="Only you see it. It goes with you from turn to turn and from device to device."
          rows={6}
          value={memo.text}
          error={turn.problemAt("/memo")}
          onChange={(text) => bridge.setMemo({ ...memo, text }, "memo")}
        />
      </Controls>
      <Section title="Notes and markers">
        <Controls class="row">
          <Button
            icon={MapPin}
            onClick={() => bridge.aim({ prompt: "Choose where the marker goes", pick: mark })}
          >
            Put a marker on the map
          </Button>
        </Controls>
        {memo.notes.length === 0 && (
          <small>Each planet's and ship's panel ends with a field for a note.</small>
        )}
        <ul class="plain ruled">
          {memo.notes.map(({ thing, text }) => (
            <li key={keyOf(thing)} class="stack tight">
              <Link to={thing} panel="notes" />
              <Controls class="row">
                <div class="grow">
                  <TextField
                    label={`Note on ${atlas.nameOf(thing)}`}
                    hideLabel
                    value={text}
                    onChange={(it) => bridge.setNote(thing, it)}
                  />
                </div>
                <IconButton
                  icon={Trash}
                  label={`Delete the note on ${atlas.nameOf(thing)}`}
                  onClick={() => bridge.setNote(thing, undefined)}
                />
              </Controls>
            </li>
          ))}
        </ul>
      </Section>
    </div>
  );
}
