import type { SlotTable } from "./template";

export function newTable(slot = ""): SlotTable {
  return { slots: [slot], rows: [[""], [""]] };
}

export function withColumn({ slots, rows }: SlotTable): SlotTable {
  return { slots: [...slots, ""], rows: rows.map((row) => [...row, ""]) };
}

export function withoutColumn({ slots, rows }: SlotTable, column: number): SlotTable {
  return { slots: slots.toSpliced(column, 1), rows: rows.map((row) => row.toSpliced(column, 1)) };
}

/** Trimmed as it will be stored. A row that was left blank is no value. */
export function tidied({ slots, rows }: SlotTable): SlotTable {
  const trim = (cells: string[]): string[] => cells.map((cell) => cell.trim());
  return { slots: trim(slots), rows: rows.map(trim).filter((row) => row.some(Boolean)) };
}

/** Lays lines of tab-separated cells, as a spreadsheet copies them, over the table. It grows to hold them. */
export function pasteCells(table: SlotTable, row: number, column: number, text: string): SlotTable {
  const pasted = text
    .replace(/[\r\n]+$/, "")
    .split(/\r?\n/)
    .map((line) => line.split("\t"));
  const width = pasted.reduce((most, { length }) => Math.max(most, column + length), table.slots.length);
  const slots = Array.from({ length: width }, (_, at) => table.slots[at] ?? "");
  const rows = Array.from({ length: Math.max(table.rows.length, row + pasted.length) }, (_, down) =>
    slots.map((_, across) => pasted[down - row]?.[across - column] ?? table.rows[down]?.[across] ?? ""),
  );
  return { slots, rows };
}
