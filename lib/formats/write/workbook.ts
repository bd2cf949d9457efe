import { PassThrough } from "node:stream";
import { message } from "@/lib/messages/message";
import { guardFormula } from "../formula-guard";
import { flatCell } from "./flat-cell";
import { type Cell, type TableColumn, type TableWriter, Unwritable } from "./table-writer";
import { writeZip } from "./zip";

const mostRows = 1_048_576;
const mostCharacters = 32_767;

const declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const schemas = "http://schemas.openxmlformats.org";
const main = `xmlns="${schemas}/spreadsheetml/2006/main"`;
const related = `${schemas}/officeDocument/2006/relationships`;

const part = (name: string, type: string): string =>
  `<Override PartName="/xl/${name}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`;
const relations = (targets: Record<string, string>): string =>
  `<Relationships xmlns="${schemas}/package/2006/relationships">${Object.entries(targets)
    .map(
      ([type, target], index) =>
        `<Relationship Id="rId${index + 1}" Type="${related}/${type}" Target="${target}"/>`,
    )
    .join("")}</Relationships>`;

/** Style 1 is the header's. Style 2 is Text, in which a cell that starts with = stays text when it is edited. */
const fixedParts = {
  "[Content_Types].xml": `<Types xmlns="${schemas}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>${part("workbook", "sheet.main")}${part("worksheets/sheet1", "worksheet")}${part("styles", "styles")}</Types>`,
  "_rels/.rels": relations({ officeDocument: "xl/workbook.xml" }),
  "xl/_rels/workbook.xml.rels": relations({ worksheet: "worksheets/sheet1.xml", styles: "styles.xml" }),
  "xl/workbook.xml": `<workbook ${main} xmlns:r="${related}"><sheets><sheet name="Data" sheetId="1" r:id="rId1"/></sheets></workbook>`,
  "xl/styles.xml": `<styleSheet ${main}><fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts><fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills><borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs><cellXfs count="3"><xf xfId="0"/><xf xfId="0" fontId="1" applyFont="1"/><xf xfId="0" numFmtId="49" applyNumberFormat="1" quotePrefix="1"/></cellXfs><cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`,
};

const entities: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the ones that XML cannot hold
const special = /[&<>\x00-\x08\x0B-\x1F\uFFFE\uFFFF]|_(?=x[0-9A-Fa-f]{4})/g;

function escaped(text: string): string {
  return text.replace(
    special,
    (found) => entities[found] ?? `_x${found.charCodeAt(0).toString(16).padStart(4, "0").toUpperCase()}_`,
  );
}

function lettersOf(column: number): string {
  return (
    (column >= 26 ? lettersOf(Math.floor(column / 26) - 1) : "") + String.fromCharCode(65 + (column % 26))
  );
}

/** Text is typed as text, so it needs no apostrophe. One that it already has is doubled, as the readers expect. */
export async function openWorkbook(path: string, columns: TableColumn[]): Promise<TableWriter> {
  const sheet = new PassThrough();
  const written = writeZip(path, (zip) => {
    for (const [name, xml] of Object.entries(fixedParts)) zip.addBuffer(Buffer.from(declaration + xml), name);
    zip.addReadStream(sheet, "xl/worksheets/sheet1.xml", { compressionLevel: 1 });
  });
  // It is awaited with every write, and must not count as unhandled between two.
  written.catch(() => undefined);
  const put = (xml: string): Promise<unknown> =>
    Promise.race([written, new Promise((done) => sheet.write(xml, done))]);
  const letters = columns.map((_, column) => lettersOf(column));
  let row = 0;

  function cellXml(given: Cell, column: number): string {
    const cell = flatCell(given);
    const place = `r="${letters[column]}${row}"`;
    if (cell === null || cell === "") return "";
    if (typeof cell !== "string")
      return `<c ${place}${typeof cell === "boolean" ? ' t="b"' : ""}><v>${Number(cell)}</v></c>`;
    if (cell.length >= mostCharacters) {
      throw new Unwritable(
        message("exports.errors.cellTooLong", {
          row,
          column: columns[column]?.name ?? "",
          limit: mostCharacters,
        }),
      );
    }
    const guarded = guardFormula(cell);
    const space = /^\s|[\t\n]|\s$/.test(cell) ? ' xml:space="preserve"' : "";
    const style = row === 1 ? ' s="1"' : guarded === cell ? "" : ' s="2"';
    return `<c ${place}${style} t="inlineStr"><is><t${space}>${escaped(cell.startsWith("'") ? guarded : cell)}</t></is></c>`;
  }

  function rowXml(cells: Cell[]): string {
    if (++row > mostRows) throw new Unwritable(message("exports.errors.tooManyRows", { limit: mostRows }));
    return `<row r="${row}">${cells.map(cellXml).join("")}</row>`;
  }

  const frozenHeader =
    '<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>';
  let taken = put(
    `${declaration}<worksheet ${main}>${frozenHeader}<sheetFormatPr defaultColWidth="24" defaultRowHeight="15"/><sheetData>${rowXml(columns.map(({ name }) => name))}`,
  );
  return {
    async write(rows) {
      // These rows are spelt out while the last are still being compressed.
      const xml = rows.map(rowXml).join("");
      await taken;
      taken = put(xml);
      taken.catch(() => undefined);
    },
    close() {
      sheet.end("</sheetData></worksheet>");
      return written;
    },
  };
}
