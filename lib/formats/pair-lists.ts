import { optionLetter } from "@/lib/domain/pair";
import { message } from "@/lib/messages/message";
import { looksLikeList, parseList, splitOptions } from "./list-cell";
import { isObject } from "./parse-json";
import type { RecordReader } from "./record-reader";

// Entries stay unknown here: the pair's schema reports those that are not text.

export function optionsOf(reader: RecordReader): unknown[] {
  const columns = fromColumns(reader, "option");
  const value = reader.value("options");
  if (value === null) return columns.map(numberAsText);
  if (columns.length > 0) reader.report("options", message("files.optionsTwice"));
  // As the ARC and CommonsenseQA sets give them.
  if (isObject(value) && Array.isArray(value.text)) return value.text.map(numberAsText);
  if (Array.isArray(value) && value.every((option) => isObject(option) && "text" in option)) {
    return value.map(({ text }) => numberAsText(text));
  }
  if (
    isObject(value) &&
    Object.keys(value).every((key, index) => key.toUpperCase() === optionLetter(index))
  ) {
    return Object.values(value).map(numberAsText);
  }
  const options = listOf(reader, "options", splitOptions);
  if (typeof value === "string" && !looksLikeList(value) && options.length < 2) {
    reader.report("options", message("files.optionsNotSplit"));
  }
  return options;
}

/** A reply may hold any punctuation, so only a table's bars separate replies, and JSON text is one reply. */
export function referencesOf(reader: RecordReader): unknown[] {
  const value = reader.value("reference");
  const own =
    !reader.inTable && typeof value === "string" ? [value] : listOf(reader, "reference", splitAtBars);
  return [...own, ...fromColumns(reader, "reference")].filter(isFilled).map(numberAsText);
}

export function phenomenaOf(reader: RecordReader): unknown[] {
  const names = listOf(reader, "phenomenon", (cell) => cell.split(/[|;；\n]/)).filter(isFilled);
  return names.length > 0 ? names : ["unspecified"];
}

function listOf(reader: RecordReader, field: string, split: (cell: string) => string[]): unknown[] {
  const value = reader.value(field);
  if (value === null) return [];
  if (typeof value !== "string") return (Array.isArray(value) ? value : [value]).map(numberAsText);
  if (!looksLikeList(value)) return split(value);
  const list = parseList(value);
  if (!list) reader.report(field, message("files.badList"));
  return (list ?? []).map(numberAsText);
}

/** Empty columns at the end are unused. One in between stays, since dropping it would move the answer. */
function fromColumns(reader: RecordReader, list: "option" | "reference"): unknown[] {
  const prefix = `${list}_`;
  const entries: unknown[] = [];
  for (const field in reader.values) {
    const value = field.startsWith(prefix) && !field.includes(":") ? reader.value(field) : null;
    if (value !== null) entries[Number(field.slice(prefix.length))] = value;
  }
  return [...entries].slice(`${prefix}0` in reader.values ? 0 : 1).map((entry) => entry ?? "");
}

function splitAtBars(cell: string): string[] {
  const parts = cell.split(/\|+/);
  return parts.every(isFilled) ? parts : [cell];
}

function isFilled(entry: unknown): boolean {
  return entry !== null && (typeof entry !== "string" || entry.trim() !== "");
}

function numberAsText(entry: unknown): unknown {
  return typeof entry === "number" ? String(entry) : entry;
}
