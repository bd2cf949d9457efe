import { type CsvRow, writeCsv } from "@/lib/formats/write-csv";
import { hasInterval } from "@/lib/stats/estimate";
import { type Cell, type FigureTable, isRich } from "./figure-table";

function csvCells(key: string, cell: Cell): CsvRow {
  if (!isRich(cell)) return { [key]: cell };
  const flag = cell.flag ? { [`${key}_flag`]: cell.flag } : {};
  if ("text" in cell) return { [key]: cell.stored ?? cell.text, ...flag };
  const { estimate, n } = cell;
  const { low = null, high = null } = hasInterval(estimate) ? estimate : {};
  const count = n === undefined ? {} : { [`${key}_n`]: n };
  return { [key]: estimate.value, [`${key}_low`]: low, [`${key}_high`]: high, ...count, ...flag };
}

/** Unrounded, with shares and points as fractions, and empty where a figure is undefined. */
export function tableCsv({ columns, rows }: FigureTable, simulated: boolean): string {
  const cells = rows.map((row) => columns.map(({ key }, index) => csvCells(key, row[index] ?? null)));
  const names = columns.flatMap(({ key }, index) => [
    ...new Set([key, ...cells.flatMap((row) => Object.keys(row[index] ?? {}))]),
  ]);
  const records = cells.map((row): CsvRow => Object.assign({ simulated }, ...row));
  return writeCsv(records, simulated ? [...names, "simulated"] : names);
}
