import { type Estimate, hasInterval } from "@/lib/stats/estimate";
import type { Unit, Words } from "./words";

export type Tone = "neutral" | "good" | "warn" | "bad";

/**
 * `text` and `estimate` are the data. `href` opens the rows behind a cell, and `flag` is a warning on it.
 * Where `text` is a translated name, a CSV file gets `stored`, so that it can be joined with other files.
 */
export type RichCell = (
  | { text: string; stored?: string; tone?: Tone }
  | { estimate: Estimate; n?: number }
) & {
  href?: string;
  flag?: string;
};

export type Cell = RichCell | string | number | null;

export type FigureColumn = {
  /** The column's name in a CSV file. */
  key: string;
  header: string;
  /** Set for numbers and estimates. */
  unit?: Unit;
  /** Left out wherever people read the table. */
  csvOnly?: boolean;
};

/** A table defined once, as plain data, for a dashboard, a CSV file, the report, LaTeX and a terminal. */
export type FigureTable = {
  /** Names its file. */
  name: string;
  title: string;
  description?: string;
  notes: string[];
  columns: FigureColumn[];
  rows: Cell[][];
};

export type ColumnOf<Row> = FigureColumn & { cell: (row: Row) => Cell };

export function figureTable<Row>(
  about: Omit<FigureTable, "columns" | "rows">,
  rows: Row[],
  columns: ColumnOf<Row>[],
): FigureTable {
  return {
    ...about,
    columns: columns.map(({ cell: _, ...column }) => column),
    rows: rows.map((row) => columns.map(({ cell }) => cell(row))),
  };
}

export function isRich(cell: Cell | undefined): cell is RichCell {
  return typeof cell === "object" && cell !== null;
}

/** The table as people read it. */
export function shown(table: FigureTable): FigureTable {
  const kept = (_: unknown, index: number): boolean => !table.columns[index]?.csvOnly;
  return { ...table, columns: table.columns.filter(kept), rows: table.rows.map((row) => row.filter(kept)) };
}

/** The table's own notes, and then why any figure or interval in it is missing. */
export function notesOf(table: FigureTable, { say }: Words): string[] {
  const reasons = new Set(
    shown(table)
      .rows.flat()
      .flatMap((cell) =>
        isRich(cell) && "estimate" in cell && "reason" in cell.estimate ? cell.estimate.reason : [],
      ),
  );
  reasons.delete("notResampled");
  if (reasons.size === 0) return table.notes;
  const sentences = [...reasons].map((reason) => say(`stats.${reason}`));
  return [...table.notes, say("dashboards.missingBecause", { reasons: sentences.join(" ") })];
}

/** A cell's value, and then the smaller lines that go under it. */
export function cellLines(cell: Cell, { unit = "count" }: FigureColumn, { say, number }: Words): string[] {
  if (!isRich(cell)) return [typeof cell === "number" ? number(cell, unit) : (cell ?? "")];
  const flags = cell.flag ? [cell.flag] : [];
  if ("text" in cell) return [cell.text, ...flags];
  const { estimate, n } = cell;
  if (estimate.value === null) return [say("dashboards.undefined"), ...flags];
  const interval = hasInterval(estimate)
    ? say("dashboards.interval", { low: number(estimate.low, unit), high: number(estimate.high, unit) })
    : say(estimate.reason === "notResampled" ? "dashboards.intervalToCome" : "dashboards.noInterval");
  const counts = n === undefined ? [] : [say("dashboards.nIs", { n })];
  return [number(estimate.value, unit), interval, ...counts, ...flags];
}

/** The `stored` of a cell that shows this phenomenon or criterion. */
export function storedName(name: string, words: Words): string | undefined {
  return words.name(name) === name ? undefined : name;
}
