/** What a visitor sees first. */
import { CalendarClock, Eye, type LucideIcon, Smartphone, Terminal } from "lucide-preact";
import type { VNode } from "preact";
import { QuickStart } from "../games/QuickStart";
import { seatColor } from "../ui/seats";
import { useTitle } from "../ui/useTitle";
import "./FrontPage.css";

const POINTS: [LucideIcon, string, string][] = [
  [
    Eye,
    "See what will happen",
    "Each figure shows its forecast as you give orders, and its reasons on a click.",
  ],
  [
    CalendarClock,
    "At your own pace",
    "Five minutes a turn or three turns a week, with holidays and stand-ins.",
  ],
  [
    Smartphone,
    "On a desk or a phone",
    "Orders save by themselves, and follow you from one device to the next.",
  ],
  [Terminal, "Open to your programs", "Whatever these pages do, a script or a bot can do through the API."],
];

/** Radius, angle at rest, and size of each planet. */
const ORBITS = [
  [34, 300, 3.5],
  [54, 140, 5.5],
  [76, 20, 4.5],
  [96, 225, 6.5],
] as const;

function Orbits(): VNode {
  return (
    <svg class="front-orbits" viewBox="-105 -105 210 210" aria-hidden="true">
      {ORBITS.map(([radius, angle, size], index) => (
        <g key={radius} style={{ animationDuration: `${radius ** 1.5 / 6}s` }}>
          <circle class="front-ring" r={radius} />
          <g transform={`rotate(${angle})`}>
            <line class="front-ring" x2={radius} />
            <circle cx={radius} r={size} fill={seatColor(index + 1)} />
          </g>
        </g>
      ))}
      <circle class="front-sun" r="19" opacity="0.2" />
      <circle class="front-sun" r="13" />
    </svg>
  );
}

export function FrontPage(): VNode {
  useTitle("VGA Planets and Empire");
  return (
    <div class="page front">
      <header class="front-hero">
        <div class="stack">
          <h1>Plan in secret. Move all at once.</h1>
          <p class="muted">
            Orrery hosts two classic strategy games, VGA Planets and Empire. Everyone gives orders before the
            deadline, and then the whole world moves. Start against bots now, or{" "}
            <a href="/lobby">join a game with people</a>.
          </p>
        </div>
        <Orbits />
      </header>
      <QuickStart />
      <ul class="plain columns front-points">
        {POINTS.map(([Icon, title, text]) => (
          <li key={title} class="stack tight">
            <Icon size={20} aria-hidden />
            <strong>{title}</strong>
            <p class="muted">{text}</p>
          </li>
        ))}
      </ul>
    </div>
  );
}
