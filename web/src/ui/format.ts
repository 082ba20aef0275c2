/** Figures, times and names as people read them. */

const NUMBERS = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });
const CHANGES = new Intl.NumberFormat("en", { maximumFractionDigits: 2, signDisplay: "exceptZero" });
const MOMENTS = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const UNITS = [
  ["d", 86_400],
  ["h", 3600],
  ["min", 60],
  ["s", 1],
] as const;

export const count = (value: number): string => NUMBERS.format(value).replace("-", "−");
export const change = (value: number): string => CHANGES.format(value).replace("-", "−");
export const moment = (time: string): string => MOMENTS.format(new Date(time));

/** "1 ship", "2 ships". */
export function counted(amount: number, one: string, many = `${one}s`): string {
  return `${count(amount)} ${amount === 1 ? one : many}`;
}

/** The two largest units, as in "2 d 5 h". */
export function duration(seconds: number): string {
  const first = UNITS.findIndex(([, size]) => seconds >= size);
  if (first < 0) return "0 s";
  let left = seconds;
  const parts = UNITS.slice(first, first + 2).flatMap(([unit, size]) => {
    const whole = Math.floor(left / size);
    left -= whole * size;
    return whole > 0 ? [`${whole} ${unit}`] : [];
  });
  return parts.join(" ");
}

/** A name of the API as a label: `load_torpedoes` gives "Load torpedoes". */
export function words(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");
}
