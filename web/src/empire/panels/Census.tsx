/** Tables of the nation's sectors and ships. The sectors that are ticked are those selected on the map. */
import { signal } from "@preact/signals";
import { Navigation } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { DataTable } from "../../ui/DataTable";
import { Segments, SelectField } from "../../ui/fields";
import { counted } from "../../ui/format";
import { Empty } from "../../ui/Loaded";
import { choicesOf } from "../../ui/names";
import { useDesk } from "../Desk";
import { TYPE_CHOICES } from "../designations";
import { placeName, shipName } from "../names";
import { sailAim } from "../orders/aims";
import { AmountField, ItemField } from "../orders/fields";
import type { Item, SectorType } from "../types";
import { BulkForm, BulkOrders } from "./BulkOrders";
import { SECTOR_TABLES, sectorColumns, shipColumns } from "./columns";

const TABLES = { ...SECTOR_TABLES, ships: "Ships" };
const table = signal<keyof typeof TABLES>("sectors");

export function Census(): VNode {
  const { realm } = useDesk();
  const [type, setType] = useState<SectorType>();
  const present = new Set(realm.now.sectors.map(({ planned_type }) => planned_type));
  const types = [
    { value: undefined, label: "All types" },
    ...TYPE_CHOICES.filter(({ value }) => present.has(value) || value === type),
  ];
  const show = (next: keyof typeof TABLES): void => {
    table.value = next;
  };
  return (
    <>
      <div class="row census-tabs">
        <Segments label="Table" choices={choicesOf(TABLES)} value={table.value} onChange={show} />
        {table.value !== "ships" && (
          <SelectField label="Type shown" hideLabel choices={types} value={type} onChange={setType} />
        )}
      </div>
      {table.value === "ships" ? <ShipTable /> : <SectorTable name={table.value} type={type} />}
    </>
  );
}

function SectorTable({ name, type }: { name: keyof typeof SECTOR_TABLES; type?: SectorType }): VNode {
  const desk = useDesk();
  const { realm, focus, turn } = desk;
  const { grid, now } = realm;
  const places = focus.value.kind === "group" ? desk.places : [];
  const onChange = (keys: Set<string | number>): void => {
    focus.value = {
      kind: "group",
      sectors: now.sectors.map(({ at }) => at).filter((at) => keys.has(grid.key(at))),
    };
  };
  return (
    <>
      <DataTable
        label="Sectors"
        rows={now.sectors.filter((sector) => !type || sector.planned_type === type)}
        columns={sectorColumns(realm, name)}
        keyOf={({ at }) => grid.key(at)}
        selection={{
          keys: new Set(places.map((at) => grid.key(at))),
          onChange,
          nameOf: ({ at }) => placeName(at),
        }}
      />
      {turn.isOpen && places.length === 0 && <small>Tick sectors to give them all an order.</small>}
      {turn.isOpen && places.length > 0 && (
        <section class="census-bulk" aria-label="Orders for the ticked sectors">
          <div class="row">
            <h3>{counted(places.length, "sector")}</h3>
            <Button look="link" onClick={() => onChange(new Set())}>
              Untick all
            </Button>
          </div>
          <BulkOrders sectors={desk.sectors} />
        </section>
      )}
    </>
  );
}

function ShipTable(): VNode {
  const desk = useDesk();
  const { realm, draft, turn } = desk;
  const [keys, setKeys] = useState(new Set<string | number>());
  const [item, setItem] = useState<Item>("food");
  const [amount, setAmount] = useState(10);
  const [op, setOp] = useState<"load" | "unload">("load");
  const ships = realm.now.ships.map(({ ship }) => ship).filter((ship) => keys.has(ship));
  if (realm.now.ships.length === 0) return <Empty>You have no ships. A harbor builds them.</Empty>;
  return (
    <>
      <DataTable
        label="Ships"
        rows={realm.now.ships}
        columns={shipColumns(desk)}
        keyOf={({ ship }) => ship}
        selection={{ keys, onChange: setKeys, nameOf: shipName }}
      />
      {turn.isOpen && ships.length > 0 && (
        <section class="census-bulk" aria-label="Orders for the ticked ships">
          <h3>{counted(ships.length, "ship")}</h3>
          <div class="joint-orders">
            <Button icon={Navigation} onClick={() => desk.startAim(sailAim(desk, ships))}>
              Sail
            </Button>
            <BulkForm
              label="Cargo"
              action="Give the order"
              onSubmit={() => draft.add(...ships.map((ship) => ({ op, ship, item, amount })))}
            >
              <SelectField
                label="Each ship"
                choices={choicesOf({ load: "Loads", unload: "Unloads" })}
                value={op}
                onChange={setOp}
              />
              <AmountField value={amount} onChange={setAmount} />
              <ItemField value={item} onChange={setItem} />
            </BulkForm>
          </div>
        </section>
      )}
    </>
  );
}
