// Figures as Markdown tables, ready for the docs.

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Three significant digits. */
export function round(value) {
  return Number(value.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 6 });
}

/** `rows` are objects, whose keys head the columns. */
export function printTable(title, rows) {
  if (rows.length === 0) return;
  const headings = [...new Set(rows.flatMap(Object.keys))];
  const lines = [headings, ...rows.map((row) => headings.map((key) => `${row[key] ?? "–"}`))];
  const widths = headings.map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  const rule = widths.map((width) => "-".repeat(width));
  console.log(`\n${title}\n`);
  for (const line of lines.toSpliced(1, 0, rule)) {
    console.log(`| ${line.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`);
  }
}
