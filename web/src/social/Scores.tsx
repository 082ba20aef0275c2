/** A chart of the scores, over a table that is its legend and gives the figures of the turn pointed at. */
import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { useRequest } from "../api/useRequest";
import { SeatName } from "../games/SeatName";
import { type Seating, seatName } from "../games/seating";
import { type Column, DataTable } from "../ui/DataTable";
import { NumberField, Segments } from "../ui/fields";
import { words } from "../ui/format";
import { Loaded } from "../ui/Loaded";
import { ScoreChart } from "./ScoreChart";
import { MEASURES, type Measure, readScores, type SeatScores, type TurnScores } from "./scoreHistory";
import "./social.css";

export default function Scores({ seating }: { seating: Seating }): VNode {
  const { game } = seating;
  const known = useRef<TurnScores[]>([]);
  const request = useRequest(async () => {
    // After a rewind, the later turns are no longer true.
    known.current = await readScores(
      game,
      known.current.filter(({ turn }) => turn < game.turn),
    );
    return known.current;
  }, [game.turn, game.status]);
  return <Loaded request={request}>{(history) => <History seating={seating} history={history} />}</Loaded>;
}

function History({ seating, history }: { seating: Seating; history: TurnScores[] }): VNode {
  const [wished, setMeasure] = useState<Measure>("score");
  const [pointed, setPointed] = useState<number>();
  const [drawn, setDrawn] = useState<ReadonlySet<string | number>>(
    new Set(seating.game.seats.map(({ seat }) => seat)),
  );
  const measures = useMemo(
    () =>
      MEASURES.filter((name) => history.some(({ seats }) => seats.some((scores) => scores[name] != null))),
    [history],
  );
  const measure = measures.includes(wished) ? wished : (measures[0] ?? "score");
  const [first, last] = [history[0], history.at(-1)];
  const shown = history.findLast(({ turn }) => turn <= (pointed ?? Infinity)) ?? first;
  const columns: Column<SeatScores>[] = [
    {
      label: "Seat",
      value: ({ seat }) => seat,
      cell: ({ seat }) => <SeatName seating={seating} seat={seat} />,
    },
    ...measures.map((name) => ({
      label: words(name),
      numeric: true,
      value: (scores: SeatScores) => scores[name],
    })),
  ];
  return (
    <div class="stack scores">
      {measures.length > 1 && (
        <Segments
          label="Measure"
          choices={measures.map((value) => ({ value, label: words(value) }))}
          value={measure}
          onChange={setMeasure}
        />
      )}
      <ScoreChart
        history={history}
        measure={measure}
        seats={drawn}
        own={seating.game.you?.seat}
        onPoint={setPointed}
      />
      {first && last && first !== last && (
        <NumberField
          label="Turn in the table"
          min={first.turn}
          max={last.turn}
          slider
          value={pointed ?? last.turn}
          onChange={setPointed}
        />
      )}
      <DataTable
        label={`Scores at turn ${shown?.turn}`}
        rows={shown?.seats.toSorted((a, b) => (b[measure] ?? 0) - (a[measure] ?? 0)) ?? []}
        columns={columns}
        keyOf={({ seat }) => seat}
        selection={{ keys: drawn, onChange: setDrawn, nameOf: ({ seat }) => seatName(seating, seat) }}
      />
      <small>Turn {shown?.turn}. The ticked seats are drawn.</small>
    </div>
  );
}
