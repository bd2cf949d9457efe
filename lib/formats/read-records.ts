import { limits } from "@/lib/domain/limits";
import { type Message, message } from "@/lib/messages/message";
import { decodeText, undecodable } from "./decode-text";
import { excerpt, type FileProblem, fileProblem } from "./file-problem";
import { type FieldsOf, type FileRecord, type FileRecords, noRecords } from "./file-record";
import { readJson } from "./read-json";
import { readTable } from "./read-table";

export type RecordShape = {
  fieldsOf: FieldsOf;
  /** What to say when a file has none of the fields. */
  expected: Message;
};

/** A file's records, whatever its encoding and format. Those that cannot be stored become problems. */
export function readRecords(
  bytes: Uint8Array,
  fileName: string,
  { fieldsOf, expected }: RecordShape,
): FileRecords & { warnings: FileProblem[] } {
  const refuse = (why: Message): FileRecords & { warnings: FileProblem[] } => ({
    ...noRecords("table", [fileProblem(why)]),
    warnings: [],
  });
  if (bytes.length > limits.fileBytes) return refuse(tooLarge());
  const decoded = decodeText(bytes);
  if (typeof decoded !== "string") return refuse(decoded);
  const text = unwrapped(decoded);
  if (text.trim() === "") return refuse(message("files.empty"));

  const looksLikeJson = /^\s*(\{\s*["}]|\[\s*[{\]])/.test(text);
  const namedJson = /\.(json|jsonl|ndjson)$/i.test(fileName);
  const table = looksLikeJson ? null : readTable(text, fieldsOf);
  const isTable = table !== null && (!namedJson || !/^[ \t]*[[{]/m.test(text));
  const file = isTable ? table : looksLikeJson || namedJson ? readJson(text, fieldsOf) : null;
  if (!file || (file.records.length > 0 && file.fields.size === 0)) return refuse(expected);
  if (file.records.length === 0 && file.problems.length === 0) return refuse(message("files.empty"));

  const records = file.records.filter((record) => {
    const damage = damageIn(record);
    file.problems.push(...damage);
    return damage.length === 0;
  });
  return { ...file, records, warnings: ignoredWarning([...file.ignored]) };
}

export function tooLarge(): Message {
  return message("files.tooLarge", { limit: limits.fileBytes / 1_000_000 });
}

/** Drops the Ctrl+Z with which old Windows tools end a file, and the fence around one copied from a chat. */
function unwrapped(text: string): string {
  if (text.endsWith("\x1A")) return text.slice(0, -1);
  const end = text.trimEnd();
  return text.startsWith("```") && end.endsWith("\n```") ? end.slice(0, -3).replace(/^.*/, "") : text;
}

/** A misspelt optional column would otherwise vanish without a word. */
function ignoredWarning(names: string[]): FileProblem[] {
  if (names.length === 0) return [];
  const shown = names.slice(0, 10).map(excerpt).join(", ") + (names.length > 10 ? ", …" : "");
  return [fileProblem(message("files.ignoredColumns", { count: names.length, names: shown }))];
}

function damageIn({ row, values }: FileRecord): FileProblem[] {
  const problems: FileProblem[] = [];
  for (const field in values) {
    const damage = damageOf(values[field]);
    if (damage) problems.push({ row, field, message: damage });
  }
  return problems;
}

function damageOf(value: unknown): Message | undefined {
  if (typeof value === "object" && value !== null) return Object.values(value).map(damageOf).find(Boolean);
  if (typeof value !== "string") return undefined;
  if (value.includes("\0")) return message("forms.nul");
  if (value.includes(undecodable)) return message("files.undecodable");
  return value.isWellFormed() ? undefined : message("forms.brokenCharacter");
}
