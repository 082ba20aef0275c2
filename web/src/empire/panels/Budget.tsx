/** The nation's money, levels and stocks. */
import type { VNode } from "preact";
import type { Schema } from "../../api/client";
import { Figure, Figures } from "../../play/Figure";
import { horizon } from "../../play/Turn";
import { type Column, DataTable } from "../../ui/DataTable";
import { change, count } from "../../ui/format";
import { keysOf } from "../../ui/names";
import { Section } from "../../ui/Section";
import { useDesk } from "../Desk";
import { LEVELS } from "../names";
import { Totals } from "./Totals";

type Accounts = Schema<"EmpireBudget">;

const LINES: Record<keyof Accounts, [label: string, sign: number]> = {
  civ_tax: ["Civilians' taxes", 1],
  uw_tax: ["Workers' taxes", 1],
  interest: ["Bank interest", 1],
  mil_pay: ["Military pay", -1],
  building: ["Building", -1],
  upkeep: ["Upkeep", -1],
  production: ["Production", -1],
};

type Line = keyof Accounts | "balance";

function amountOf(budget: Accounts, line: Line): number {
  if (line !== "balance") return LINES[line][1] * budget[line];
  return keysOf(LINES).reduce((sum, part) => sum + amountOf(budget, part), 0);
}

function columnOf(label: string, budget: Accounts): Column<Line> {
  const cell = (line: Line): VNode | string => {
    const amount = amountOf(budget, line);
    return line === "balance" ? (
      <strong class={amount < 0 ? "bad" : "good"}>{change(amount)}</strong>
    ) : (
      change(amount)
    );
  };
  return { label, numeric: true, cell };
}

export function Budget(): VNode {
  const { realm, turn } = useDesk();
  const [now, next] = [realm.now.nation, realm.next?.nation];
  const columns: Column<Line>[] = [
    { label: "Dollars", cell: (line) => (line === "balance" ? <strong>Balance</strong> : LINES[line][0]) },
    columnOf("Last update", realm.start.nation.budget),
    ...(next ? [columnOf(horizon.value === 1 ? "Forecast" : `In ${horizon.value} turns`, next.budget)] : []),
  ];
  return (
    <>
      <Figures>
        <Figure
          label="Dollars"
          value={now.money}
          next={next?.money}
          uncertain
          reasons={() => realm.reasons("/money")}
        />
        <Figure
          label="BTUs"
          value={now.btu}
          next={next?.btu}
          uncertain
          reasons={() => realm.reasons("/btu")}
        />
        <Figure
          label="Sectors"
          value={realm.now.sectors.length}
          unit={`of ${count(turn.setup.land)}`}
          next={realm.next?.sectors.length}
        />
      </Figures>
      <div>
        <DataTable<Line>
          label="Income and expenses"
          rows={[...keysOf(LINES), "balance"]}
          columns={columns}
          keyOf={(line) => line}
        />
      </div>
      <Section title="Levels">
        <div class="level-figures">
          {keysOf(LEVELS).map((level) => (
            <Figure
              key={level}
              label={LEVELS[level]}
              value={now.levels[level] / 1000}
              next={next && next.levels[level] / 1000}
              uncertain
              reasons={() => realm.reasons(`/levels/${level}`)}
            />
          ))}
        </div>
      </Section>
      <Section title="In all sectors and ships">
        <Totals />
      </Section>
    </>
  );
}
