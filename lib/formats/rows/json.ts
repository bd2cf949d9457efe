import { deeperThan, limits } from "@/lib/domain/limits";
import { message } from "@/lib/messages/message";
import { tooLarge, tooManyRows, Unreadable } from "../file-source";
import { isObject, parseJson } from "../parse-json";
import { type JsonPiece, linePieces, listUnder, objectPieces } from "./json-pieces";
import type { Known, RawBatch, RawFile } from "./raw-row";
import type { TextBlock } from "./text-blocks";

/** Turns one object into any number of rows. Null leaves it as it is. */
export type Reshape = (object: Record<string, unknown>) => Record<string, unknown>[] | null;

/** Reads JSON Lines, a list of objects, or one object that holds them. */
export function readJson(
  blocks: AsyncGenerator<TextBlock>,
  start: string,
  known: Known,
  reshape?: Reshape,
): RawFile {
  const opening = start.replace(/\r\n?/g, "\n");
  const opensBlock = /^\s*(\[|\{(.*\[)?[ \t]*\n)/.test(opening);
  const cut = !opensBlock && /^\uFEFF?\{.*\}[ \t]*$/m.test(opening) ? linePieces : objectPieces;

  async function* batches(): AsyncGenerator<RawBatch> {
    let rest: JsonPiece = { line: 1, text: "" };
    let [count, lists, retryAt] = [0, 0, 0];
    let shareLines: boolean | undefined;
    for await (const { text, last } of blocks) {
      rest.text += text.replace(/\r\n?/g, "\n");
      if (rest.text.length > limits.fileBytes) throw new Unreadable(tooLarge());
      if (!last && rest.text.length < retryAt) continue;
      const found = cut(rest, last);
      rest = found.rest;
      // One object that holds the whole file would otherwise be scanned again for every block.
      retryAt = rest.text.length * 2;
      lists += found.lists;
      const [only, second] = found.pieces;
      const pieces = (only && !second && count === 0 && last && heldBy(only, known)) || found.pieces;
      if (count + pieces.length > limits.fileRows) throw tooManyRows();
      // Where objects share a line, their places in the list say more than that line's number.
      if (pieces.length > 1)
        shareLines ??= pieces.some(({ line }, index) => line === pieces[index - 1]?.line);
      for (let from = 0; from < pieces.length; from += 5000) {
        const batch: RawBatch = { rows: [], problems: [] };
        for (const piece of pieces.slice(from, from + 5000)) {
          count++;
          addPiece(batch, shareLines ? count : piece.line, piece.text, reshape);
        }
        yield batch;
      }
    }
    if (lists !== 0) throw new Unreadable(message("files.openList"));
  }
  return { format: "json", batches: batches() };
}

function addPiece(batch: RawBatch, row: number, text: string, reshape?: Reshape): void {
  const object = parseJson(text);
  if (isObject(object) && !deeperThan(limits.jsonDepth, object)) {
    for (const each of reshape?.(object) ?? [object]) {
      batch.rows.push({ row, names: Object.keys(each), cells: Object.values(each) });
    }
    return;
  }
  const problem = isObject(object)
    ? message("files.tooDeep", { limit: limits.jsonDepth })
    : message(object === undefined ? "files.badJson" : "files.notAnObject");
  batch.problems.push({ row, field: null, message: problem });
  batch.rows.push({ row, names: ["json"], cells: [text] });
}

/** The records inside a file's only object: a list under some name, records by their ids, or pandas' columns. */
function heldBy(piece: JsonPiece, known: Known): JsonPiece[] | null {
  const object = parseJson(piece.text);
  if (!isObject(object)) return null;
  const [key, another] = Object.keys(object).filter((name) => {
    const value = object[name];
    return (
      Array.isArray(value) && isObject(value[0]) && known([name]) === 0 && known(Object.keys(value[0])) >= 2
    );
  });
  const list = key !== undefined && another === undefined ? listUnder(key, piece) : null;
  if (list) return objectPieces(list).pieces;

  const members = Object.entries(object);
  const inner = members.flatMap(([name, value]) => (isObject(value) ? [{ name, value }] : []));
  const keys = Object.keys(inner[0]?.value ?? {});
  if (inner.length < members.length || deeperThan(limits.jsonDepth + 1, object)) return null;
  let records: object[] | null = null;
  if (known(keys.slice(0, 1000)) >= 2) {
    records = inner.map(({ name, value }) => ({ id: name, ...value }));
  } else if (keys.length > 0 && keys.every((index) => /^\d+$/.test(index))) {
    records = keys.map((index) => Object.fromEntries(inner.map(({ name, value }) => [name, value[index]])));
  }
  return records?.map((record, index) => ({ line: index + 1, text: JSON.stringify(record) })) ?? null;
}
