/** Takes a new game's options, races and ship list from PHost's files. */
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api, asFile, explain, ok, type Schema } from "../../api/client";
import { useRequest } from "../../api/useRequest";
import type { Entry } from "../../forms/Entry";
import { FileField } from "../../forms/FileField";
import { Caveats } from "./Caveats";

type Settings = Schema<"PlanetsSettings">;

const CLEARED: Settings = { options: undefined, races: undefined, ship_list: undefined, classic: undefined };

export function ClassicRules({ entry, seats }: { entry: Entry<Settings>; seats: number }): VNode {
  const [file, setFile] = useState<File>();
  // The files speak of 11 players, so the settings are made anew for each number of seats.
  const request = useRequest(
    async () =>
      file && ok(api.POST("/v1/planets/classic-settings", { params: { query: { seats } }, ...asFile(file) })),
    [file, seats],
  );
  const rules = file && !request.error ? request.value : undefined;
  useEffect(() => {
    if (!rules) return;
    entry.change((settings) => ({ ...settings, ...CLEARED, ...(rules.settings as Settings) }));
    return () => entry.change((settings) => ({ ...settings, ...CLEARED }));
  }, [rules]);
  return (
    <>
      <FileField
        label="PHost's rules"
        accept=".src,.zip,.txt"
        hint="A pconfig.src, or a zip with it or with a classic ship list."
        error={request.error ? explain(request.error) : undefined}
        isLoaded={file !== undefined}
        load={async (chosen) => setFile(chosen)}
        clear={() => setFile(undefined)}
      />
      {rules && <Caveats caveats={rules.caveats} />}
    </>
  );
}
