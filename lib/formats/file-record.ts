import type { FileProblem } from "./file-problem";

/** One row of a table or one JSON object, by field. A table's values are all text. */
export type FileRecord = { row: number; values: Record<string, unknown> };

/** For each column name, the field that it holds, or null for a column that the reader has no use for. */
export type FieldsOf = (names: string[]) => (string | null)[];

export type FileRecords = {
  format: "table" | "json";
  records: FileRecord[];
  /** The fields that the file has at all. */
  fields: Set<string>;
  /** The names of its other columns. */
  ignored: Set<string>;
  problems: FileProblem[];
};

export function noRecords(format: FileRecords["format"], problems: FileProblem[] = []): FileRecords {
  return { format, records: [], fields: new Set(), ignored: new Set(), problems };
}

/** "Output ID", "output_id" and "outputId" name the same column. */
export function nameKey(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

export function repeatedField(fields: (string | null)[]): string | undefined {
  const seen = new Set<string>();
  for (const field of fields) {
    if (field === null) continue;
    if (seen.has(field)) return field;
    seen.add(field);
  }
  return undefined;
}
