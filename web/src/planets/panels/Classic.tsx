/** The files with which PCC2 plays this turn. */
import { Download, Upload } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { api, asFile, explain, ok, Refusal, sentence } from "../../api/client";
import type { Turn } from "../../play/Turn";
import { Button } from "../../ui/Button";

interface Outcome {
  tone: "good" | "warn" | "bad";
  lines: string[];
}

async function send({ saver, seat, ready }: Turn<"planets">, file: File): Promise<Outcome> {
  try {
    const { warnings = [] } = await saver.replace((tag) =>
      ok(
        api.PUT("/v1/games/{id}/turns/{turn}/seats/{seat}/classic-turn", {
          params: { path: seat.path, query: { ready: ready.peek() }, header: { "If-Match": tag } },
          ...asFile(file),
        }),
      ),
    );
    const lines = ["These are your orders now. End the turn when you are ready.", ...warnings];
    return { tone: warnings.length > 0 ? "warn" : "good", lines };
  } catch (error) {
    const faults = error instanceof Refusal ? error.faults.map((fault) => fault.detail) : [];
    const causes = faults.length > 1 ? faults : [explain(error)];
    return { tone: "bad", lines: [`${file.name} was not taken.`, ...causes] };
  }
}

export function Classic({ turn }: { turn: Turn<"planets"> }): VNode {
  const { id, turn: number, seat } = turn.seat.path;
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<Outcome>();
  const take = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (file) setOutcome(await send(turn, file));
    // So that the same file can be picked again after it has changed.
    input.value = "";
  };
  return (
    <div class="stack">
      <p>
        You can play any turn in PCC2 instead. Unpack the result into your game's folder, play, and upload{" "}
        <code>player{seat}.trn</code>. It replaces the orders given here, but your governors, routes and notes
        stay.
      </p>
      <div class="row">
        <a class="button" href={`/v1/games/${id}/turns/${number}/seats/${seat}/classic-result`} download>
          <Download size={16} aria-hidden />
          Download the result
        </a>
        <Button icon={Upload} disabled={!turn.isOpen} onClick={() => picker.current?.click()}>
          Upload a turn
        </Button>
        <input ref={picker} type="file" hidden onChange={(event) => take(event.currentTarget)} />
      </div>
      <div aria-live="polite">
        {outcome && (
          <div class={`notice stack tight ${outcome.tone}`}>
            {outcome.lines.map((line, index) => (
              <p key={line}>{index === 0 ? line : sentence(line)}</p>
            ))}
          </div>
        )}
      </div>
      <a href="/manual/planets/pcc2" target="_blank" rel="noopener">
        Playing with PCC2
      </a>
    </div>
  );
}
