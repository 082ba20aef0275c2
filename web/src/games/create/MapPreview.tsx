/** Shows the map that the settings give, and pins it with its seed. */
import { Dices } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { api, explain, ok, type Schema, sentence } from "../../api/client";
import { useRequest } from "../../api/useRequest";
import type { Entry } from "../../forms/Entry";
import { IconButton } from "../../ui/Button";
import { count, counted } from "../../ui/format";
import { Spinner } from "../../ui/Loaded";
import { useSettled } from "../../ui/useSettled";
import { settingsFor } from "./choices";

export function MapPreview({
  entry,
  seats,
}: {
  entry: Entry<Schema<"PlanetsSettings">>;
  seats: number;
}): VNode {
  const asked = useSettled(useMemo(() => ({ seats, settings: entry.value }), [seats, entry.value]));
  const { value: preview, error } = useRequest(async () => {
    const body = { seats: asked.seats, settings: settingsFor(asked.seats, asked.settings) };
    const answer = await ok(api.POST("/v1/planets/previews", { body }));
    const { map_seed } = answer;
    entry.change((now) => (now === asked.settings && !now.map_seed && map_seed ? { ...now, map_seed } : now));
    return answer;
  }, [asked]);
  return (
    <figure class="stack tight">
      <div class={error ? "map-preview outdated" : "map-preview"}>
        {preview ? <Chart chart={preview} /> : !error && <Spinner />}
        {!entry.value.universe && (
          <IconButton
            icon={Dices}
            look="plain"
            label="Another map"
            onClick={() => entry.part("map_seed").set(undefined)}
          />
        )}
      </div>
      <figcaption class="stack tight" aria-live="polite">
        {error ? (
          <p class="notice bad typed">{explain(error)}</p>
        ) : (
          preview && (
            <small>
              {sizeOf(preview)} {!entry.value.universe && "Homeworlds are drawn in secret at the start."}
            </small>
          )
        )}
        {preview?.warnings.map((warning) => (
          <p key={warning} class="notice warn typed">
            {sentence(warning)}
          </p>
        ))}
      </figcaption>
    </figure>
  );
}

function sizeOf({ planets, map: { lower, upper } }: Schema<"Chart">): string {
  const size = `${count(upper.x - lower.x)} by ${count(upper.y - lower.y)} light years`;
  return `${counted(planets.length, "planet")} on ${size}.`;
}

/** One path of dots, so that 50,000 planets cost one element. North is up. */
function Chart({ chart }: { chart: Schema<"Chart"> }): VNode {
  const { lower, upper } = chart.map;
  const [width, height] = [upper.x - lower.x, upper.y - lower.y];
  const dots = chart.planets.map(({ x, y }) => `M${x - lower.x} ${upper.y - y}h0`).join("");
  return (
    <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label="The map">
      <rect width={width} height={height} stroke-dasharray={chart.wraparound ? "4 4" : undefined} />
      <path d={dots} stroke-width={Math.max(1, Math.min(5, 70 / Math.sqrt(chart.planets.length)))} />
    </svg>
  );
}
