/** Prints what each step of a turn costs on the boards, against the real server, at two sizes of game. */
import type { Page } from "@playwright/test";
import { call, copyOfBotGame, expect, openBoard, signUp, test } from "../e2e/support";
import { empireGame, planetsGame } from "./games";
import { compared, printTable } from "./table";

const RUNS = 3;
const SAVING = "[data-testid=save-status]";
const ROW = ".panel tbody tr";

interface Step {
  name: string;
  /** Is not timed. */
  prepare?(page: Page): Promise<unknown>;
  /** Without it, the clock of the step before runs on. */
  act?(page: Page): Promise<unknown>;
  /** The step ends with the frame that shows the first such element with another text than before. */
  changes: string;
}

const key = (name: string) => (page: Page) => page.keyboard.press(name);
const keys =
  (...names: string[]) =>
  async (page: Page) => {
    for (const name of names) {
      await page.keyboard.press(name);
      await rest(page);
    }
  };
/** Playwright's own click would search and measure the page on the clock. */
const click = (selector: string) => (page: Page) =>
  page.evaluate((it) => document.querySelector(it).click(), selector);

const OPENING: Step = { name: "Open the board", act: (page) => page.reload(), changes: ".trend" };
const SAVED: Step = { name: "…until it is saved", changes: SAVING };
const LISTS: Step[] = [
  { name: "Open the reports", act: key("r"), changes: ".panel[aria-label=Reports]" },
  { name: "Open the to-do list", act: click(".rail button:nth-child(2)"), changes: ".tasks li" },
  { name: "Open the scores", act: key("C"), changes: ".scores tbody" },
];
const REASONS: Step = {
  name: "Ask for a figure's reasons",
  act: click("button.figure"),
  changes: "dialog :is(li, p.muted)",
};

const PLANETS: Step[] = [
  OPENING,
  REASONS,
  { name: "Select a ship", prepare: key("Escape"), act: key("s"), changes: ".panel h2" },
  {
    name: "Set a tax, until its forecast shows",
    prepare: keys("p", "T"),
    act: key("9"),
    changes: ".own-planet",
  },
  SAVED,
  { name: "Open the list of all things", prepare: key("Escape"), act: key("/"), changes: ".picks li" },
  { name: "Open the table of ships", prepare: key("Escape"), act: key("t"), changes: ROW },
  { name: "Sort it", act: click(".panel th:last-child button"), changes: ROW },
  {
    name: "Set the warp of all ships",
    prepare: click("[aria-label='Select all']"),
    act: (page) => page.selectOption("select[aria-label=Warp]", "1"),
    changes: SAVING,
  },
  SAVED,
  ...LISTS,
];

const EMPIRE: Step[] = [
  OPENING,
  REASONS,
  {
    name: "Designate, until its forecast shows",
    prepare: keys("Escape", "d"),
    act: key("f"),
    changes: ".panel h2",
  },
  SAVED,
  { name: "Select a sector", act: key("."), changes: ".panel h2" },
  { name: "Open the census", act: key("c"), changes: ROW },
  { name: "Sort it", act: click(".panel th:nth-child(3) button"), changes: ".panel tbody" },
  {
    name: "Set a threshold in all sectors",
    prepare: click("[aria-label='Select all']"),
    act: click("[aria-label=Thresholds] [type=submit]"),
    changes: SAVING,
  },
  SAVED,
  ...LISTS,
];

/** Each step's milliseconds on the clock, and those of the page's main thread on the CPU. */
async function time(page: Page, steps: Step[]) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable");
  const now = async () => {
    const { metrics } = await devTools.send("Performance.getMetrics");
    return { clock: performance.now(), cpu: 1000 * metrics.find(({ name }) => name === "ThreadTime").value };
  };
  const times = [];
  let start = await now();
  for (const { prepare, act, changes } of steps) {
    await prepare?.(page);
    if (act) await rest(page);
    const before = act === OPENING.act ? null : await page.evaluate(textOf, changes);
    if (act) start = await now();
    await act?.(page);
    await page.waitForFunction(hasChanged, { changes, before: act ? before : "Saving" }, { timeout: 20_000 });
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    const end = await now();
    times.push({ clock: end.clock - start.clock, cpu: end.cpu - start.cpu });
  }
  return times;
}

const textOf = (selector: string) => document.querySelector(selector)?.textContent ?? null;

function hasChanged({ changes, before }) {
  return (document.querySelector(changes)?.textContent ?? before) !== before;
}

/** Lets what the step before has set off come to an end. */
async function rest(page: Page) {
  await page.waitForTimeout(150);
  await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve, { timeout: 1000 })));
}

async function measure(page: Page, { game, turns, opening }, steps: Step[]) {
  const id = await copyOfBotGame(page, game, turns, opening);
  const seat = `/v1/games/${id}/turns/${turns}/seats/1`;
  await openBoard(page, id);
  const runs = [];
  while (runs.length < RUNS) {
    runs.push(await time(page, steps));
    await expect(page.locator(SAVING)).toHaveText("Saved");
    await call(page, "PUT", `${seat}/orders`, { orders: {} });
  }
  return { runs, view: await call(page, "GET", `${seat}/result`) };
}

function holdings({ seat, planets, sectors, ships, reports }) {
  const own = (all) => all.filter(({ owner = seat }) => owner === seat).length;
  const land = planets ? `${own(planets)} planets` : `${own(sectors)} sectors`;
  return `${land}, ${own(ships)} ships and ${reports.length} reports`;
}

for (const [title, gameOf, steps] of [
  ["Planets", planetsGame, PLANETS],
  ["Empire", empireGame, EMPIRE],
]) {
  test(`the board of ${title}`, async ({ page }) => {
    await signUp(page);
    const sizes = [await measure(page, gameOf(1), steps), await measure(page, gameOf(10), steps)];

    const figures = (step: number, kind: string) =>
      compared(...sizes.map(({ runs }) => runs.map((run) => run[step][kind])));
    printTable(
      `${title}, in milliseconds. The seat has ${sizes.map(({ view }) => holdings(view)).join(", or ")}.`,
      ["Step", "Usual", "Tenfold", "Ratio", "Page's CPU, usual", "Tenfold", "Ratio"],
      steps.map(({ name }, step) => [name, ...figures(step, "clock"), ...figures(step, "cpu")]),
    );
  });
}
