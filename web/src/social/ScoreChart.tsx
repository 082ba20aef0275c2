/** One line for each seat, marked with the seat's shape. */
import "uplot/dist/uPlot.min.css";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import UPlot from "uplot";
import { count, words } from "../ui/format";
import { seatColor, seatShape } from "../ui/seats";
import { isDark } from "../ui/theme";
import type { Measure, TurnScores } from "./scoreHistory";

interface Props {
  history: TurnScores[];
  measure: Measure;
  seats: ReadonlySet<string | number>;
  /** Its line is heavier. */
  own?: number;
  onPoint(turn: number | undefined): void;
}

const MARK_RADIUS = 4.5;
const MOST_MARKS = 8;
const WHOLE_STEPS = [0, 1, 2, 3, 4, 5, 6, 7, 8].flatMap((power) =>
  [1, 2, 5].map((digit) => digit * 10 ** power),
);
const SHORT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 4 });

/** The marks of different seats are staggered, so that lines that coincide still show each. */
function marks(seat: number): UPlot.Series.Points.Show {
  return (plot, series) => {
    const turns = plot.data[0];
    const step = Math.ceil(turns.length / MOST_MARKS);
    const size = MARK_RADIUS * devicePixelRatio;
    const shape = new Path2D(seatShape(seat));
    turns.forEach((turn, index) => {
      const value = plot.data[series]?.[index];
      if (value == null || (index % step !== seat % step && index < turns.length - 1)) return;
      plot.ctx.save();
      plot.ctx.setTransform(
        size,
        0,
        0,
        size,
        plot.valToPos(turn, "x", true),
        plot.valToPos(value, "y", true),
      );
      plot.ctx.fillStyle = seatColor(seat);
      plot.ctx.fill(shape);
      plot.ctx.restore();
    });
    return false;
  };
}

function draw(place: HTMLElement, { history, measure, seats, own, onPoint }: Props): UPlot {
  const drawn = [...seats].map(Number);
  const turns = history.map(({ turn }) => turn);
  const lines = drawn.map((seat) =>
    history.map((turn) => turn.seats.find((one) => one.seat === seat)?.[measure] ?? null),
  );
  const style = getComputedStyle(place);
  const axis = {
    stroke: style.color,
    font: `12px ${style.fontFamily}`,
    grid: { stroke: style.borderTopColor, width: 1 },
    ticks: { show: false },
    incrs: WHOLE_STEPS,
  };
  const options: UPlot.Options = {
    width: place.clientWidth,
    height: place.clientHeight,
    padding: [12, 14, 0, 0],
    legend: { show: false },
    cursor: { y: false, drag: { x: false }, points: { show: false } },
    scales: {
      x: { time: false, range: (_, least, most) => [least, Math.max(most, least + 1)] },
      y: { range: (_, least, most) => [Math.min(0, least), Math.max(1, most * 1.05)] },
    },
    axes: [
      { ...axis, size: 28, values: (_, splits) => splits.map(count) },
      { ...axis, size: 48, values: (_, splits) => splits.map((value) => SHORT.format(value)) },
    ],
    series: [
      {},
      ...drawn.map((seat) => ({
        stroke: seatColor(seat),
        width: seat === own ? 3 : 1.5,
        points: { show: marks(seat) },
      })),
    ],
    hooks: { setCursor: [({ cursor }) => onPoint(turns[cursor.idx ?? -1])] },
  };
  return new UPlot(options, [turns, ...lines], place);
}

export function ScoreChart(props: Props): VNode {
  const place = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = place.current;
    if (!element) return;
    const plot = draw(element, props);
    const sizes = new ResizeObserver(() =>
      plot.setSize({ width: element.clientWidth, height: element.clientHeight }),
    );
    sizes.observe(element);
    return () => {
      sizes.disconnect();
      plot.destroy();
    };
  }, [props.history, props.measure, props.seats, isDark.value]);
  return (
    <div
      class="score-chart"
      ref={place}
      role="img"
      aria-label={`${words(props.measure)} of each seat, by turn`}
    />
  );
}
