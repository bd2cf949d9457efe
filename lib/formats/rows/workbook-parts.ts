// The parts of an XLSX file that its sheets refer to.
import { posix } from "node:path";
import ssf from "ssf";
import { limits } from "@/lib/domain/limits";
import { message } from "@/lib/messages/message";
import { Unreadable } from "../file-source";
import type { XmlEvents, ZippedXml } from "./zipped-xml";

export type Workbook = {
  sheets: { name: string; path: string; hidden: boolean }[];
  strings: string[];
  /** By style. */
  isDate: boolean[];
  /** The day number of 1 January 1970. */
  epoch: number;
};

async function whole(zip: ZippedXml, path: string | undefined, events: XmlEvents): Promise<void> {
  for await (const _ of zip.stream(path ?? "", limits.fileBytes, events));
}

async function relationsOf(
  zip: ZippedXml,
  part: string,
): Promise<{ id: string; type: string; path: string }[]> {
  const folder = posix.dirname(part);
  const relations: { id: string; type: string; path: string }[] = [];
  await whole(zip, posix.join(folder, "_rels", `${posix.basename(part)}.rels`), {
    open(_, { Id: id = "", Type: type = "", Target: target }) {
      if (target)
        relations.push({ id, type: posix.basename(type), path: posix.resolve("/", folder, target).slice(1) });
    },
  });
  return relations;
}

/** Gathers the text of one string, across its runs and without the readings that Japanese Excel adds. */
export class StringText implements XmlEvents {
  #parts: string[] = [];
  #inText = false;
  #inReading = false;

  open(name: string): void {
    if (name === "rPh") this.#inReading = true;
    this.#inText = (name === "t" || name === "v") && !this.#inReading;
  }

  text(text: string): void {
    if (this.#inText) this.#parts.push(text);
  }

  close(name: string): void {
    if (name === "rPh") this.#inReading = false;
    this.#inText = false;
  }

  /** XML cannot hold control characters, so they come as `_x000D_`. */
  take(): string {
    const text = this.#parts.join("");
    this.#parts = [];
    return text.replace(/_x([0-9A-Fa-f]{4})_/g, (_, code: string) =>
      String.fromCharCode(Number.parseInt(code, 16)),
    );
  }
}

async function stringsIn(zip: ZippedXml, path: string | undefined): Promise<string[]> {
  const strings: string[] = [];
  const string = new StringText();
  await whole(zip, path, {
    open: (name) => string.open(name),
    text: (text) => string.text(text),
    close: (name) => (name === "si" ? strings.push(string.take()) : string.close(name)),
  });
  return strings;
}

/** The numbered formats that are dates or times, those of East Asian Excel among them. */
const dateFormats = [
  [14, 22],
  [27, 36],
  [45, 47],
  [50, 58],
] as const;

async function dateStylesIn(zip: ZippedXml, path: string | undefined): Promise<boolean[]> {
  const formats = new Map<string, string>();
  const styles: boolean[] = [];
  let ofCells = false;
  await whole(zip, path, {
    open(name, { numFmtId: id = "0", formatCode = "" }) {
      if (name === "numFmt") formats.set(id, formatCode);
      if (name === "cellXfs") ofCells = true;
      if (name !== "xf" || !ofCells) return;
      const code = formats.get(id);
      styles.push(
        code === undefined ? dateFormats.some(([from, to]) => +id >= from && +id <= to) : ssf.is_date(code),
      );
    },
    close(name) {
      if (name === "cellXfs") ofCells = false;
    },
  });
  return styles;
}

export async function workbookOf(zip: ZippedXml): Promise<Workbook> {
  const main = (await relationsOf(zip, "")).find(({ type }) => type === "officeDocument")?.path ?? "";
  const relations = main.endsWith(".xml") ? await relationsOf(zip, main) : [];
  const pathOf = (wanted: string): string | undefined => relations.find(({ type }) => type === wanted)?.path;
  if (!pathOf("worksheet")) throw new Unreadable(message("files.notText", { format: "zip" }));
  const sheets: Workbook["sheets"] = [];
  let epoch = 25_569;
  await whole(zip, main, {
    open(element, attributes) {
      const { name = "", state = "visible", date1904 } = attributes;
      if (date1904 === "1" || date1904 === "true") epoch = 24_107;
      const id = Object.entries(attributes).find(([key]) => key.endsWith(":id"))?.[1];
      const sheet = relations.find((relation) => relation.id === id && relation.type === "worksheet");
      if (element === "sheet" && sheet) sheets.push({ name, path: sheet.path, hidden: state !== "visible" });
    },
  });
  const strings = await stringsIn(zip, pathOf("sharedStrings"));
  return { sheets, epoch, strings, isDate: await dateStylesIn(zip, pathOf("styles")) };
}
