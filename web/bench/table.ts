/** Prints figures as a Markdown table. */

/** The least of several runs at the usual size, the same at ten times the size, and their ratio. */
export function compared(usual: number[], tenfold: number[]) {
  const [small, large] = [Math.min(...usual), Math.min(...tenfold)];
  return [small.toFixed(1), large.toFixed(1), (large / small).toFixed(2)];
}

export function printTable(caption: string, heads: string[], rows: string[][]) {
  const rule = heads.map((_, column) => (column === 0 ? "---" : "--:"));
  const lines = [heads, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n${caption}\n\n${lines.join("\n")}\n`);
}
