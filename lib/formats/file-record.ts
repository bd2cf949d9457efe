import type { RawRow } from "./rows/raw-row";

/** One row of a table or one JSON object, by field. A table's values are all text. */
export type FileRecord = {
  row: number;
  values: Record<string, unknown>;
  raw: RawRow;
  /** The field of each of the raw row's cells. */
  fields: (string | null)[];
};

/** For each column name, the field that it holds, or null for a column that the reader has no use for. */
export type FieldsOf = (names: string[]) => (string | null)[];

/** "Output ID", "output_id" and "outputId" name the same column. */
export function nameKey(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/**
 * Adds each field that is still missing, by the first of its `aliases` that the file has.
 * So a column named `type` is the phenomenon only where none is named `phenomenon`.
 */
export function byAlias(
  names: string[],
  found: (string | null)[],
  aliases: Record<string, string[]>,
): (string | null)[] {
  const keys = names.map(nameKey);
  const fields = [...found];
  for (const [field, others] of Object.entries(aliases)) {
    if (fields.some((taken) => taken?.split(":")[0] === field)) continue;
    const columns = others.map((alias) => keys.findIndex((key, at) => key === nameKey(alias) && !fields[at]));
    const column = columns.find((at) => at >= 0);
    if (column !== undefined) fields[column] = field;
  }
  return fields;
}

export function byOwnName(fields: readonly string[]): FieldsOf {
  const byKey = new Map(fields.map((field) => [nameKey(field), field]));
  return (names) => names.map((name) => byKey.get(nameKey(name)) ?? null);
}
