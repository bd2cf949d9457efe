import { CsvError, type Options, parse } from "csv-parse/sync";
import { limits } from "@/lib/domain/limits";
import { message } from "@/lib/messages/message";
import { fileProblem } from "./file-problem";
import { type FieldsOf, type FileRecords, noRecords, repeatedField } from "./file-record";
import { unguardFormula } from "./formula-guard";

type Header = { delimiter: string; row: number; offset: number; names: string[]; known: number };

const delimiters = [",", "\t", ";", "|"];
const headerSearchRows = 50;
const anyRows: Options = { record_delimiter: ["\r\n", "\n", "\r"], relax_column_count: true };
const strayQuotes: Options = { relax_quotes: true, ltrim: true };

/** Reads delimited text. Returns null when no row near the top names a known column. */
export function readTable(text: string, fieldsOf: FieldsOf): FileRecords | null {
  // Where every line break is CRLF or CR, those inside cells were converted along with the rest.
  const bytes = Buffer.from(/(?<!\r)\n/.test(text) ? text : text.replace(/\r\n?/g, "\n"));
  const header = findHeader(bytes, fieldsOf);
  if (!header) return null;
  const { names, delimiter } = header;
  const fields = fieldsOf(names);
  const repeated = repeatedField(fields);
  if (repeated) {
    return noRecords("table", [
      { row: header.row, field: repeated, message: message("files.repeatedColumn") },
    ]);
  }

  const { rows, relaxed, brokenAt } = parseRows(bytes.subarray(header.offset), delimiter);
  if (brokenAt !== null) {
    return noRecords("table", [
      { row: header.row + brokenAt, field: null, message: message("files.openQuote") },
    ]);
  }
  if (rows.length - 1 > limits.fileRows) {
    return noRecords("table", [fileProblem(message("files.tooManyRows", { limit: limits.fileRows }))]);
  }

  const table = noRecords("table");
  const width = names.findLastIndex((name) => name !== "") + 1;
  for (const [column, name] of names.entries()) {
    const field = fields[column];
    if (field) table.fields.add(field);
    else if (name !== "") table.ignored.add(name);
  }
  for (const [index, cells] of rows.entries()) {
    const row = header.row + index;
    // Files joined end to end repeat their header.
    const isHeader = names.every((name, column) => name === (cells[column] ?? "").trim());
    if (isHeader || cells.every(isBlank)) continue;
    if (relaxed && cells.some((cell) => ranOn(cell, delimiter))) {
      table.problems.push({ row, field: null, message: message("files.openQuote") });
    } else if (!cells.slice(width).every(isBlank)) {
      table.problems.push({ row, field: null, message: message("files.extraCells", { columns: width }) });
    } else {
      const values: Record<string, string> = {};
      for (const [column, field] of fields.entries()) {
        if (field) values[field] = unguardFormula(cells[column] ?? "");
      }
      table.records.push({ row, values });
    }
  }
  return table;
}

/** The separator and row that give the most known column names. Rows above it are titles. */
function findHeader(bytes: Buffer, fieldsOf: FieldsOf): Header | null {
  const candidates: Header[] = [];
  for (const delimiter of delimiters) {
    let offset = 0;
    const on_record: Options["on_record"] = (cells, info) => {
      const names = cells.map((cell) => cell.trim());
      const known = new Set(fieldsOf(names).filter((field) => field !== null)).size;
      candidates.push({ delimiter, row: info.records, offset, names, known });
      offset = info.bytes;
      return null;
    };
    const options = { ...anyRows, ...strayQuotes, delimiter, to: headerSearchRows, on_record };
    // With the wrong separator, quotes may never close. The rows before that still count.
    attempt(bytes.subarray(0, 1_000_000), options);
  }
  const [best] = candidates.sort((a, b) => b.known - a.known || a.row - b.row);
  return best && best.known > 0 ? best : null;
}

/** Typed files have quotation marks in cells that are not quoted, so a strict reading comes first but not last. */
function parseRows(
  bytes: Buffer,
  delimiter: string,
): { rows: string[][]; relaxed: boolean; brokenAt: number | null } {
  const options = { ...anyRows, delimiter, to: limits.fileRows + 2 };
  const strict = attempt(bytes, { ...options, trim: true });
  if (!(strict instanceof CsvError)) return { rows: strict, relaxed: false, brokenAt: null };
  const relaxed = attempt(bytes, { ...options, ...strayQuotes });
  if (!(relaxed instanceof CsvError)) return { rows: relaxed, relaxed: true, brokenAt: null };
  return { rows: [], relaxed: true, brokenAt: Number(relaxed.records) };
}

function attempt(bytes: Buffer, options: Options): string[][] | CsvError {
  try {
    return parse(bytes, options);
  } catch (error) {
    if (error instanceof CsvError) return error;
    throw error;
  }
}

/** A quote that was left open takes in the rows below it, as far as the next quote. */
function ranOn(cell: string, delimiter: string): boolean {
  return cell.startsWith('"') && /[\r\n]/.test(cell) && cell.includes(delimiter);
}

function isBlank(cell: string): boolean {
  return cell.trim() === "";
}
