import { open } from "node:fs/promises";
import { byteOrderMark, csvLines } from "../write-csv";
import { flatCell } from "./flat-cell";
import type { Cell, TableColumn, TableWriter } from "./table-writer";

async function openText(
  path: string,
  start: string,
  linesOf: (rows: Cell[][]) => string,
): Promise<TableWriter> {
  const file = await open(path, "w");
  await file.appendFile(start);
  return { write: (rows) => file.appendFile(linesOf(rows)), close: () => file.close() };
}

export function openCsv(path: string, columns: TableColumn[]): Promise<TableWriter> {
  const header = csvLines([columns.map(({ name }) => name)]);
  return openText(path, byteOrderMark + header, (rows) => csvLines(rows.map((row) => row.map(flatCell))));
}

export function openJsonLines(path: string, columns: TableColumn[]): Promise<TableWriter> {
  const keys = columns.map(({ name }) => `${JSON.stringify(name)}:`);
  const lineOf = (row: Cell[]): string =>
    `{${keys.map((key, at) => key + JSON.stringify(row[at] ?? null)).join(",")}}\n`;
  // Some readers also break lines at these, which JSON itself leaves bare.
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return openText(path, "", (rows) =>
    rows
      .map(lineOf)
      .join("")
      .replace(/[\x85\u2028\u2029]/g, escaped),
  );
}
