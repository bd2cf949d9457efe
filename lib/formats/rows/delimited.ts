import { CsvError, type Options, parse } from "csv-parse/sync";
import { limits } from "@/lib/domain/limits";
import { message } from "@/lib/messages/message";
import { tooManyRows, Unreadable } from "../file-source";
import { bestHeader, type Header, headerOf, headerSearchRows, rowsUnder } from "./grid";
import type { Known, RawBatch, RawFile } from "./raw-row";
import type { TextBlock } from "./text-blocks";

export type TextHeader = Header & { delimiter: string; offset: number };

const delimiters = [",", "\t", ";", "|"];
const anyRows: Options = { record_delimiter: ["\r\n", "\n", "\r"], relax_column_count: true };
const strayQuotes: Options = { relax_quotes: true, ltrim: true };
/** Longer than any row within the limits on a pair. */
const longestRowBytes = 8_000_000;

/** Where every line break is CRLF or CR, those inside cells were converted along with the rest. */
function lineBreaksOf(start: string): (text: string) => Buffer {
  const converted = start.includes("\r") && !/(?<!\r)\n/.test(start);
  return (text) => Buffer.from(converted ? text.replace(/\r\n?/g, "\n") : text);
}

/** Tries each separator on each of the first rows. */
export function findHeader(start: string, known: Known): TextHeader | undefined {
  const bytes = lineBreaksOf(start)(start);
  const best = delimiters.flatMap((delimiter) => {
    const candidates: TextHeader[] = [];
    let offset = 0;
    const on_record: Options["on_record"] = (cells, info) => {
      candidates.push({ ...headerOf({ row: info.records, cells }, known), delimiter, offset });
      offset = info.bytes;
      return null;
    };
    // With the wrong separator, quotes may never close. The rows before that still count.
    attempt(bytes.subarray(0, 1_000_000), {
      ...anyRows,
      ...strayQuotes,
      delimiter,
      to: headerSearchRows,
      on_record,
    });
    return bestHeader(candidates) ?? [];
  });
  const sure = ({ known, filled }: Header): number =>
    known >= 2 || (known === 1 && filled === 1) ? known : 0;
  return best.sort((a, b) => sure(b) - sure(a) || a.row - b.row || b.filled - a.filled)[0];
}

export function readDelimited(blocks: AsyncGenerator<TextBlock>, start: string, header: TextHeader): RawFile {
  const { delimiter } = header;
  const toBytes = lineBreaksOf(start);
  async function* batches(): AsyncGenerator<RawBatch> {
    let held: Buffer | null = null;
    let next = header.row;
    for await (const { text, last } of blocks) {
      const bytes: Buffer = held
        ? Buffer.concat([held, toBytes(text)])
        : toBytes(text).subarray(header.offset);
      const end = last ? bytes.length : likelyRowEnd(bytes);
      const { rows, relaxed, used } = parseRows(bytes.subarray(0, end), delimiter, last);
      held = bytes.subarray(used);
      const lines = rows.map((cells) => ({ row: next++, cells }));
      if (next - header.row - 1 > limits.fileRows) throw tooManyRows();
      const batch = rowsUnder(header, lines, true);
      for (const { row, cells } of relaxed ? lines : []) {
        if (!cells.some((cell) => ranOn(cell, delimiter))) continue;
        batch.problems = batch.problems.filter((problem) => problem.row !== row);
        batch.problems.push({ row, field: null, message: message("files.openQuote") });
      }
      yield batch;
      if (held.length > (last ? 0 : longestRowBytes)) throw new Unreadable(message("files.openQuote"), next);
    }
  }
  return { format: "table", header, batches: batches() };
}

/** The last line break outside quotes. A stray quote misleads this, which costs only a second reading. */
function likelyRowEnd(bytes: Buffer): number {
  let [end, quoted] = [0, false];
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] === 0x22) quoted = !quoted;
    else if (bytes[at] === 0x0a && !quoted) end = at + 1;
  }
  return end > bytes.length / 2 ? end : bytes.lastIndexOf(0x0a) + 1;
}

type Parsed = { rows: string[][]; relaxed: boolean; used: number };

/**
 * Typed files have quotation marks in cells that are not quoted, so a strict reading comes first but not last.
 * `used` stops short of a row whose quotes are still open.
 */
function parseRows(bytes: Buffer, delimiter: string, last: boolean): Parsed {
  function read(options: Options): Omit<Parsed, "relaxed"> | null {
    const all = attempt(bytes, { ...anyRows, ...options, delimiter });
    if (!(all instanceof CsvError)) return { rows: all, used: bytes.length };
    if (all.code !== "CSV_QUOTE_NOT_CLOSED") return null;
    // Noting where each row ends is slow, so it is done only on this second reading.
    const before = { rows: [] as string[][], used: 0 };
    const on_record: Options["on_record"] = (cells, info) => {
      before.rows.push(cells);
      before.used = info.bytes;
      return null;
    };
    attempt(bytes, { ...anyRows, ...options, delimiter, on_record });
    return before;
  }
  const strict = read({ trim: true });
  if (strict && (!last || strict.used === bytes.length)) return { ...strict, relaxed: false };
  return { ...(read(strayQuotes) ?? { rows: [], used: 0 }), relaxed: true };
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
