import { limits } from "@/lib/domain/limits";
import { message } from "@/lib/messages/message";
import { fileProblem } from "./file-problem";
import { type FieldsOf, type FileRecords, noRecords, repeatedField } from "./file-record";
import { type JsonPiece, linePieces, listUnder, objectPieces } from "./json-pieces";

/** Reads JSON Lines, a list of objects, or an object that wraps such a list. */
export function readJson(source: string, fieldsOf: FieldsOf): FileRecords {
  const { pieces, closed } = piecesOf(source.replace(/\r\n?/g, "\n"), fieldsOf);
  if (pieces.length > limits.fileRows) {
    return noRecords("json", [fileProblem(message("files.tooManyRows", { limit: limits.fileRows }))]);
  }
  const file = noRecords("json", closed ? [] : [fileProblem(message("files.openList"))]);
  // Where objects share a line, their places in the list say more than that line's number.
  const shareLines = pieces.some(({ line }, index) => line === pieces[index - 1]?.line);
  let last = { signature: "", fields: [] as (string | null)[] };

  for (const [index, piece] of pieces.entries()) {
    const row = shareLines ? index + 1 : piece.line;
    const object = parseJson(piece.text);
    if (!isObject(object)) {
      const key = object === undefined ? "files.badJson" : "files.notAnObject";
      file.problems.push({ row, field: null, message: message(key) });
      continue;
    }
    if (deeperThan(limits.jsonDepth, object)) {
      file.problems.push({
        row,
        field: null,
        message: message("files.tooDeep", { limit: limits.jsonDepth }),
      });
      continue;
    }
    const names = Object.keys(object);
    const signature = names.join("\n");
    if (signature !== last.signature) last = { signature, fields: fieldsOf(names) };
    const repeated = repeatedField(last.fields);
    if (repeated) {
      file.problems.push({ row, field: repeated, message: message("files.repeatedColumn") });
      continue;
    }
    const values: Record<string, unknown> = {};
    for (const [column, name] of names.entries()) {
      const field = last.fields[column];
      if (field) {
        values[field] = object[name];
        file.fields.add(field);
      } else file.ignored.add(name);
    }
    file.records.push({ row, values });
  }
  return file;
}

function piecesOf(text: string, fieldsOf: FieldsOf): { pieces: JsonPiece[]; closed: boolean } {
  const opensBlock = /^\s*(\[|\{(.*\[)?[ \t]*\n)/.test(text);
  const isLines = !opensBlock && /^\uFEFF?\{.*\}[ \t]*$/m.test(text);
  const found = isLines ? { pieces: linePieces(text), closed: true } : objectPieces(text);
  const [only] = found.pieces;
  const list = only && found.pieces.length === 1 ? wrappedList(only, fieldsOf) : null;
  return list ? objectPieces(list.text, list.line) : found;
}

function wrappedList(piece: JsonPiece, fieldsOf: FieldsOf): JsonPiece | null {
  const object = parseJson(piece.text);
  if (!isObject(object)) return null;
  const [key, another] = Object.keys(object).filter((name) => {
    const value = object[name];
    if (!Array.isArray(value) || !isObject(value[0]) || fieldsOf([name])[0]) return false;
    return fieldsOf(Object.keys(value[0])).filter((field) => field !== null).length >= 2;
  });
  return key !== undefined && another === undefined ? listUnder(key, piece) : null;
}

/** Undefined where the text is not JSON. Python's NaN and a trailing comma have one meaning, so they pass. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (!/NaN|,\s*[\]}]/.test(text)) return undefined;
  }
  try {
    const stringOrSlip = /("[^"\\]*(?:\\.[^"\\]*)*"?)|NaN|,(?=\s*[\]}])/g;
    return JSON.parse(text.replace(stringOrSlip, (slip, string) => string ?? (slip === "NaN" ? "null" : "")));
  } catch {
    return undefined;
  }
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function deeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => deeperThan(depth - 1, inner));
}
