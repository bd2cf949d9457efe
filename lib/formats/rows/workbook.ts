import { limits } from "@/lib/domain/limits";
import { message } from "@/lib/messages/message";
import { excerpt, type FileProblem } from "../file-problem";
import { type FileSource, tooManyRows, Unreadable } from "../file-source";
import { bestHeader, type Header, headerOf, headerSearchRows, type Line, rowsUnder } from "./grid";
import { columnOf, mergedCells } from "./merged-cells";
import type { Known, RawBatch, RawFile } from "./raw-row";
import { StringText, type Workbook, workbookOf } from "./workbook-parts";
import { openZippedXml, type ZippedXml } from "./zipped-xml";

/** `broken` lists the columns that hold an error, or a formula that was never worked out. */
type SheetLine = Line & { broken: number[] };

const lastColumn = 16_383;

/** A date stays a date, so that a score which Excel took for one is refused and not read as 46,000. */
function textOf(
  value: string,
  { t: type = "n", s: style = "0" }: Record<string, string>,
  book: Workbook,
): string {
  if (value === "") return "";
  if (type === "s") return book.strings[Number(value)] ?? "";
  if (type === "b") return String(value === "1");
  if (type !== "n" || !Number.isFinite(Number(value))) return value;
  const date =
    book.isDate[Number(style)] && new Date(Math.round((Number(value) - book.epoch) * 86_400) * 1000);
  if (date && !Number.isNaN(date.getTime())) return date.toISOString().replace(/(T00:00:00)?\.000Z$/, "");
  // Excel shows 15 digits, and stores 0.1 with 17.
  return String(Number.isInteger(Number(value)) ? Number(value) : Number(Number(value).toPrecision(15)));
}

async function* linesOf(
  zip: ZippedXml,
  book: Workbook,
  path: string,
  atOnce: number,
): AsyncGenerator<SheetLine[]> {
  let lines: SheetLine[] = [];
  let line: SheetLine = { row: 0, cells: [], broken: [] };
  let cell: Record<string, string> = {};
  let [column, isFormula] = [-1, false];
  const string = new StringText();
  const stretches = zip.stream(path, limits.streamedBytes, {
    open(name, attributes) {
      if (name === "row") {
        line = { row: Number(attributes.r ?? line.row + 1), cells: [], broken: [] };
        column = -1;
        if (line.row > limits.fileRows + headerSearchRows) throw tooManyRows();
      } else if (name === "c") {
        [cell, isFormula, column] = [attributes, false, attributes.r ? columnOf(attributes.r) : column + 1];
        if (!(column >= 0 && column <= lastColumn)) throw new Unreadable(message("files.damaged"));
      } else if (name === "f") isFormula = true;
      string.open(name);
    },
    text: (text) => string.text(text),
    close(name) {
      string.close(name);
      if (name === "row" && line.cells.length > 0) lines.push(line);
      if (name !== "c") return;
      const text = textOf(string.take(), cell, book);
      const isBroken = cell.t === "e" ? text !== "#N/A" : isFormula && text === "" && cell.t !== "str";
      if (isBroken) line.broken.push(column);
      if (text === "" && !isBroken) return;
      while (line.cells.length < column) line.cells.push("");
      line.cells[column] = text;
    },
  });
  for await (const _ of stretches) {
    if (lines.length < atOnce) continue;
    yield lines;
    lines = [];
  }
  yield lines;
}

/** Reads the sheet that is named, or else the first of those whose header fits best. */
export async function readWorkbook(source: FileSource, known: Known, wanted?: string): Promise<RawFile> {
  const zip = await openZippedXml(source);
  const book = await workbookOf(zip);
  const shown = book.sheets.filter(({ name, hidden }) => (wanted === undefined ? !hidden : name === wanted));
  if (wanted !== undefined && shown.length === 0) {
    const names = book.sheets.map(({ name }) => name).join(", ");
    throw new Unreadable(message("files.noSuchSheet", { name: wanted, names }));
  }
  const headed: { name: string; path: string; header: Header }[] = [];
  for (const sheet of shown) {
    for await (const lines of linesOf(zip, book, sheet.path, headerSearchRows)) {
      const header = bestHeader(lines.slice(0, headerSearchRows).map((line) => headerOf(line, known)));
      if (header) headed.push({ ...sheet, header });
      break;
    }
  }
  const [sheet] = headed.toSorted((a, b) => b.header.known - a.header.known);
  if (!sheet) throw new Unreadable(message("files.empty"));
  const { header, path } = sheet;

  async function* batches(): AsyncGenerator<RawBatch> {
    const fillIn = await mergedCells(zip, path, header.row);
    for await (const lines of linesOf(zip, book, path, 2000)) {
      lines.forEach(fillIn);
      const problems = lines.flatMap(({ row, broken }) =>
        broken
          .filter((column) => row > header.row && header.names[column])
          .map(
            (column): FileProblem => ({
              row,
              field: excerpt(header.names[column]),
              message: message("files.brokenCell"),
            }),
          ),
      );
      yield { rows: rowsUnder(header, lines, false).rows, problems };
    }
  }
  const names = (wanted === undefined ? headed : book.sheets).map(({ name }) => name);
  return { format: "table", header, sheets: { names, read: sheet.name }, batches: batches() };
}
