/** Tables of ships, planets and bases, with a filter and orders for the ticked rows. */
import { signal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { useState } from "preact/hooks";
import { type Column, DataTable } from "../../ui/DataTable";
import { Segments, TextField } from "../../ui/fields";
import { count } from "../../ui/format";
import { Empty } from "../../ui/Loaded";
import { useBridge } from "../Bridge";
import { BaseOrders, PlanetOrders, ShipOrders } from "./bulk";
import { baseColumns, contactColumns, planetColumns, shipColumns, surveyColumns } from "./columns";
import "./Tables.css";

const NAMES = ["Ships", "Planets", "Bases", "Contacts", "Survey"] as const;
const shown = signal<(typeof NAMES)[number]>("Ships");

interface Props<Row> {
  rows: readonly Row[];
  columns: Column<Row>[];
  /** What can be ordered for the ticked rows. */
  Bulk?: FunctionComponent<{ rows: readonly Row[] }>;
}

function Table<Row extends { id: number }>({ rows: all, columns, Bulk }: Props<Row>): VNode {
  const { turn } = useBridge();
  const [query, setQuery] = useState("");
  const [keys, setKeys] = useState<ReadonlySet<string | number>>(new Set());
  const terms = query.toLowerCase().split(/\s+/).filter(Boolean);
  const textOf = (row: Row): string =>
    columns
      .map((column) => (column.numeric ? "" : (column.value?.(row) ?? "")))
      .join(" ")
      .toLowerCase();
  const rows = all.filter((row) => terms.every((term) => textOf(row).includes(term)));
  const ticked = rows.filter(({ id }) => keys.has(id));
  const takesOrders = Bulk && turn.isOpen;
  const selection = { keys, onChange: setKeys, nameOf: (row: Row): string => `${columns[0]?.value?.(row)}` };
  if (all.length === 0) return <Empty>You know of none.</Empty>;
  return (
    <>
      <div class="row">
        <div class="grow">
          <TextField
            label="Filter"
            hideLabel
            type="search"
            placeholder="Filter by any word in a row"
            value={query}
            onChange={setQuery}
          />
        </div>
        <small class="number">
          {takesOrders ? `${count(ticked.length)} of ${count(rows.length)} ticked` : count(rows.length)}
        </small>
      </div>
      {takesOrders && (
        <fieldset class="bulk-orders" aria-label="Orders for the ticked rows" disabled={ticked.length === 0}>
          <Bulk rows={ticked} />
        </fieldset>
      )}
      <DataTable
        label={shown.value}
        rows={rows}
        columns={columns}
        keyOf={({ id }) => id}
        selection={takesOrders ? selection : undefined}
      />
    </>
  );
}

export function Tables(): VNode {
  const bridge = useBridge();
  const { atlas } = bridge;
  const surveyed = atlas.view.planets.flatMap((it) =>
    atlas.owns(it) ? [] : (atlas.planets.get(it.id) ?? []),
  );
  const tables = {
    Ships: () => <Table key="ships" rows={atlas.ownShips} columns={shipColumns(bridge)} Bulk={ShipOrders} />,
    Planets: () => (
      <Table key="planets" rows={atlas.ownPlanets} columns={planetColumns(bridge)} Bulk={PlanetOrders} />
    ),
    Bases: () => <Table key="bases" rows={atlas.ownBases} columns={baseColumns(bridge)} Bulk={BaseOrders} />,
    Contacts: () => <Table key="contacts" rows={atlas.foreignShips} columns={contactColumns(bridge)} />,
    Survey: () => <Table key="survey" rows={surveyed} columns={surveyColumns(bridge)} />,
  };
  const show = (name: typeof shown.value): void => {
    shown.value = name;
  };
  return (
    <div class="planets-tables">
      <Segments
        label="Table"
        choices={NAMES.map((value) => ({ value, label: value }))}
        value={shown.value}
        onChange={show}
      />
      {tables[shown.value]()}
    </div>
  );
}
