import { limits } from "@/lib/domain/limits";
import { type Message, message } from "@/lib/messages/message";
import { excerpt, type FileProblem } from "./file-problem";
import type { FileRecord } from "./file-record";
import { noValue, unguardNoValue } from "./formula-guard";
import type { RawFile } from "./rows/raw-row";

const yes = new Set(["true", "t", "yes", "y", "1", "1.0", "wahr", "vrai", "是", "verdadero"]);
const no = new Set(["false", "f", "no", "n", "0", "0.0", "falsch", "faux", "否", "falso"]);

/** Reads one record's fields and gathers what is wrong with them. */
export class RecordReader {
  readonly row: number;
  readonly values: FileRecord["values"];
  readonly inTable: boolean;
  readonly problems: FileProblem[] = [];

  constructor({ row, values }: Pick<FileRecord, "row" | "values">, format: RawFile["format"]) {
    this.row = row;
    this.values = values;
    this.inTable = format === "table";
  }

  report(field: string, text: Message): void {
    this.problems.push({ row: this.row, field, message: text });
  }

  /** Null where the field is absent or empty. Text is trimmed. */
  value(field: string): unknown {
    const value = this.values[field] ?? null;
    if (typeof value !== "string") return value;
    const text = value.trim();
    if (text === "" || (this.inTable && noValue.has(text))) return null;
    return this.inTable ? unguardNoValue(text) : text;
  }

  /** A name or id, which JSON may give as a number. */
  name(field: string): string | null {
    const value = this.value(field);
    return value === null ? null : this.asName(field, value);
  }

  /** Here "NA" cannot mean "no value", so it is taken for someone's initials. */
  requiredName(field: string): string {
    const value = this.values[field] ?? "";
    const text = typeof value === "string" && (this.inTable ? unguardNoValue(value.trim()) : value.trim());
    const name = this.asName(field, text === false ? value : text);
    if (name === "") this.report(field, message("forms.required"));
    return name ?? "";
  }

  flag(field: string): boolean {
    const value = this.value(field);
    if (value === null) return false;
    const word = excerpt(value).toLowerCase();
    if (!yes.has(word) && !no.has(word))
      this.report(field, message("files.notAFlag", { value: excerpt(value) }));
    return yes.has(word);
  }

  asName(field: string, value: unknown): string | null {
    // JSON.parse has already rounded a longer number, and two ids could have become one.
    if (typeof value === "number" && Math.abs(value) <= Number.MAX_SAFE_INTEGER) return String(value);
    if (typeof value !== "string") this.report(field, message("files.notAName"));
    else if (value.length <= limits.nameCharacters) return tidy(value);
    else this.report(field, message("forms.tooLong", { limit: limits.nameCharacters }));
    return null;
  }
}

/** Names that look alike on screen must be one name, or one criterion or rater would count as two. */
function tidy(name: string): string {
  if (/^[!-~]*$/.test(name)) return name;
  return name
    .normalize("NFC")
    .replace(/[\u200B\u2060\uFEFF]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}
