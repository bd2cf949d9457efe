import { type Cell, type FigureColumn, type FigureTable, isRich, shown } from "@/lib/figures/figure-table";
import { type Words, wordsFor } from "@/lib/figures/words";
import { catalogues } from "@/lib/messages/catalogue";
import { hasInterval, type Reason } from "@/lib/stats/estimate";
import { oneLine, textTable } from "./text-table";

/** A table for a terminal. Where a figure or its interval is missing, a numbered note says why. */
export function figureText(table: FigureTable, { say, number }: Words): string {
  const reasons: Reason[] = [];
  function noteOn(reason: Reason): string {
    if (!reasons.includes(reason)) reasons.push(reason);
    return `(${reasons.indexOf(reason) + 1})`;
  }
  function textOf(cell: Cell, { unit = "count" }: FigureColumn): string {
    if (!isRich(cell)) return typeof cell === "number" ? number(cell, unit) : (cell ?? "–");
    const flag = cell.flag ? ` (${cell.flag})` : "";
    if ("text" in cell) return cell.text + flag;
    const { estimate, n } = cell;
    const value = estimate.value === null ? "–" : number(estimate.value, unit);
    const interval = hasInterval(estimate)
      ? `[${number(estimate.low, unit)}, ${number(estimate.high, unit)}]`
      : noteOn(estimate.reason);
    return `${value} ${interval}${n ? ` ${say("dashboards.nIs", { n })}` : ""}${flag}`;
  }
  const { columns, rows } = shown(table);
  const lines = textTable([
    columns.map(({ header }) => header),
    ...rows.map((row) => columns.map((column, index) => textOf(row[index] ?? null, column))),
  ]);
  return [
    oneLine(table.title),
    lines,
    ...reasons.map((reason) => `${noteOn(reason)} ${say(`stats.${reason}`)}`),
  ].join("\n");
}

/** JSON in which each reason is a sentence. */
export function jsonText(result: object): string {
  const { say } = wordsFor();
  const isReason = (value: unknown): value is Reason =>
    typeof value === "string" && Object.hasOwn(catalogues.en.stats, value);
  return JSON.stringify(
    result,
    (key, value) => (key === "reason" && isReason(value) ? say(`stats.${value}`) : value),
    2,
  );
}
