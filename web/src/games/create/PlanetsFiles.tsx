/** The files from which a Planets game can be made. */
import type { VNode } from "preact";
import type { Schema } from "../../api/client";
import type { Entry } from "../../forms/Entry";
import { FileField, readText, type Upload } from "../../forms/FileField";
import { Fold } from "../../forms/inputs";
import { ClassicRules } from "./ClassicRules";

type Settings = Schema<"PlanetsSettings">;

/** A script or a universe file takes the place of what the form says of the universe. */
function rulesOf({ dialect, options, ship_list, victory, classic }: Settings): Settings {
  return { dialect, options, ship_list, victory, classic };
}

function readObject(text: string): object {
  const content: unknown = JSON.parse(text);
  if (content instanceof Object && !Array.isArray(content)) return content;
  throw new Error("it does not hold a JSON object");
}

interface Props {
  entry: Entry<Settings>;
  seats: number;
  setSeats(seats: number): void;
}

export function PlanetsFiles({ entry, seats, setSeats }: Props): VNode {
  function readUniverse(text: string): object {
    const universe = readObject(text);
    if ("starts" in universe && Array.isArray(universe.starts)) setSeats(universe.starts.length);
    return universe;
  }
  const slot = (
    name: "script" | "universe" | "ship_list",
    parse: (text: string) => unknown,
  ): Omit<Upload, "label" | "accept"> => ({
    error: entry.field(name).error,
    isLoaded: entry.value[name] !== undefined,
    clear: () => entry.part(name).set(undefined),
    async load(file: File): Promise<void> {
      const content = parse(await readText(file));
      entry.change((settings) => ({
        ...(name === "ship_list" ? settings : rulesOf(settings)),
        races: name === "universe" ? undefined : settings.races,
        [name]: content,
      }));
    },
  });
  return (
    <Fold title="From files">
      <ClassicRules entry={entry} seats={seats} />
      <FileField label="Universe script" accept=".vps,.txt" hint="A .vps file." {...slot("script", String)} />
      <FileField
        label="Universe file"
        accept=".json"
        hint="As “orrery master” writes it."
        {...slot("universe", readUniverse)}
      />
      <FileField
        label="Ship list"
        accept=".json"
        hint="JSON, as in a game's setup."
        {...slot("ship_list", readObject)}
      />
    </Fold>
  );
}
