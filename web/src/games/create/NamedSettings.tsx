/** Fields for long lists of settings, whose names, meanings and defaults come from the OpenAPI document. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Refusal } from "../../api/client";
import { useRequest } from "../../api/useRequest";
import type { Entry } from "../../forms/Entry";
import type { Control } from "../../ui/fields";
import { SelectField, TextField } from "../../ui/fields";
import { words } from "../../ui/format";
import { Loaded } from "../../ui/Loaded";
import { settingText } from "../describe";

interface Property {
  description?: string;
  default?: unknown;
  type?: string;
  enum?: unknown[];
}

type Listing = "EmpireSettings" | "PlanetsOptions";
type Schemas = Record<Listing, { properties: Record<string, Property> }>;

const MOST_SHOWN = 8;
let schemas: Schemas | undefined;

async function propertiesOf(listing: Listing): Promise<[string, Property][]> {
  if (!schemas) {
    const answer = await fetch("/openapi.json");
    if (!answer.ok) throw new Refusal(answer.status, undefined);
    schemas = (await answer.json()).components.schemas as Schemas;
  }
  return Object.entries(schemas[listing].properties);
}

/** Reads "150", "70, 200, 100", "5/1000" or any JSON. Other text goes as it is, for the server to judge. */
function parse(text: string): unknown {
  try {
    const items: unknown[] = JSON.parse(`[${text.replace("/", ",")}]`);
    return items.length > 1 ? items : items[0];
  } catch {
    return text.trim();
  }
}

function Setting({
  label,
  property,
  ...control
}: { label: string; property: Property } & Control<unknown>): VNode {
  const [typed, setTyped] = useState("");
  // A file may have set it since.
  const json = JSON.stringify(control.value);
  const shown = JSON.stringify(parse(typed)) === json ? typed : (json ?? "");
  const { type, enum: names = type === "boolean" ? [true, false] : undefined } = property;
  const usual = property.default === undefined ? "Default" : settingText(property.default);
  const labelled = { label, hint: property.description?.replaceAll("`", "") };
  if (names) {
    const others = names.filter((value) => value !== property.default);
    const choices = [
      { value: undefined, label: usual },
      ...others.map((value) => ({ value, label: settingText(value) })),
    ];
    return <SelectField<unknown> {...labelled} choices={choices} {...control} />;
  }
  const onChange = (text: string): void => {
    setTyped(text);
    control.onChange(parse(text));
  };
  return (
    <TextField {...labelled} placeholder={usual} error={control.error} value={shown} onChange={onChange} />
  );
}

interface Props {
  listing: Listing;
  entry: Entry<Record<string, unknown>>;
}

/** The settings that `labels` names. */
export function ChosenSettings({
  listing,
  entry,
  labels,
}: Props & { labels: Record<string, string> }): VNode {
  const request = useRequest(async () => new Map(await propertiesOf(listing)), []);
  return (
    <Loaded request={request}>
      {(properties) => (
        <div class="columns create-pairs">
          {Object.entries(labels).map(([name, label]) => (
            <Setting key={name} label={label} property={properties.get(name) ?? {}} {...entry.field(name)} />
          ))}
        </div>
      )}
    </Loaded>
  );
}

/** Those that have been changed, and those that a search finds. */
export function FoundSettings({ listing, entry, except = [] }: Props & { except?: string[] }): VNode {
  const [search, setSearch] = useState("");
  const wanted = search.trim().toLowerCase();
  const isChanged = (name: string): boolean => name in entry.value;
  const request = useRequest(() => propertiesOf(listing), []);
  const all = request.value?.filter(([name]) => !except.includes(name)) ?? [];
  const found = all.filter(([name, { description }]) =>
    `${name} ${description}`.toLowerCase().includes(wanted),
  );
  const first = found.slice(0, MOST_SHOWN);
  return (
    <Loaded request={request}>
      {() => (
        <>
          <TextField
            label="Find a setting"
            type="search"
            hint={`${found.length} of ${all.length} match${found.length > first.length ? `; the first ${first.length} are shown` : ""}.`}
            value={search}
            onChange={setSearch}
          />
          {all
            .filter((one) => first.includes(one) || isChanged(one[0]))
            .map(([name, property]) => (
              <Setting key={name} label={words(name)} property={property} {...entry.field(name)} />
            ))}
        </>
      )}
    </Loaded>
  );
}
