/** Goes on with a game that PHost has run so far. It first shows what will not be played. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { api, asFile, ok, type Schema } from "../../api/client";
import { FileField, readBase64 } from "../../forms/FileField";
import { Form } from "../../forms/Form";
import { type Column, DataTable } from "../../ui/DataTable";
import { TextField } from "../../ui/fields";
import { Loaded } from "../../ui/Loaded";
import { Card, Page } from "../../ui/Page";
import { SeatBadge } from "../../ui/seats";
import { RACES } from "../rulesets";
import { Caveats } from "./Caveats";
import { type Terms, TermsCard, usePresets, usualTerms } from "./TermsCard";
import { VictoryFields } from "./VictoryFields";

type Preview = Schema<"ImportPreview">;
type Plan = Terms & Pick<Schema<"NewImport">, "victory"> & { name: string };

interface Directory {
  zip: string;
  preview: Preview;
}

const COLUMNS: Column<Schema<"ImportedSeat">>[] = [
  {
    label: "Seat",
    cell: ({ seat, race }) => <SeatBadge seat={seat}>{`${seat} ${RACES[race - 1]?.label}`}</SeatBadge>,
  },
  { label: "Planets", numeric: true, value: ({ planets }) => planets },
  { label: "Bases", numeric: true, value: ({ starbases }) => starbases },
  { label: "Ships", numeric: true, value: ({ ships }) => ships },
];

export default function ImportPage(): VNode {
  const presets = usePresets();
  const [directory, setDirectory] = useState<Directory>();
  async function load(file: File): Promise<void> {
    const preview = await ok(api.POST("/v1/planets/import-previews", asFile(file)));
    setDirectory({ preview, zip: await readBase64(file) });
  }
  return (
    <Page
      title="Import a PHost game"
      about="It waits in a lobby for its players to take their seats, and goes on, unrated, from the turn at which it is."
    >
      <div class="card form">
        <FileField
          label="The game's directory, as a zip"
          accept=".zip"
          hint="Nothing is stored until you import it."
          isLoaded={directory !== undefined}
          load={load}
          clear={() => setDirectory(undefined)}
        />
      </div>
      {directory && (
        <Loaded request={presets}>{(presets) => <ImportForm {...directory} presets={presets} />}</Loaded>
      )}
    </Page>
  );
}

function ImportForm({ zip, preview, presets }: Directory & { presets: Schema<"Preset">[] }): VNode {
  const { route } = useLocation();
  const { name, turn, seats, caveats } = preview;
  async function submit({ name, schedule, options, victory }: Plan): Promise<void> {
    const body = { zip, accept: caveats, name, schedule, victory, options: { ...options, rated: false } };
    route(`/games/${(await ok(api.POST("/v1/planets/imports", { body }))).id}`);
  }
  const action = caveats.length > 0 ? "Accept the differences and import" : "Import the game";
  return (
    <Form<Plan> initial={{ name, ...usualTerms(presets) }} action={action} submit={submit}>
      {(form) => (
        <div class="page-split even">
          <Card title={`At turn ${turn}`}>
            <Caveats caveats={caveats} />
            <TextField label="Name" required {...form.field("name")} />
            <VictoryFields entry={form.part("victory")} />
            <DataTable
              label="Seats"
              rows={seats.filter(({ out }) => !out)}
              columns={COLUMNS}
              keyOf={({ seat }) => seat}
            />
          </Card>
          <TermsCard form={form.as<Terms>(form.value)} presets={presets} />
        </div>
      )}
    </Form>
  );
}
