import { badRowColumns, fieldAndLanguage, scoreColumns, unread } from "@/lib/domain/import-fields";
import type { Mapping } from "@/lib/domain/mapping";
import { type Message, message } from "@/lib/messages/message";
import { excerpt } from "./file-problem";
import { type FieldsOf, nameKey } from "./file-record";
import { Unreadable } from "./file-source";
import type { Reshape } from "./rows/json";
import type { RawRow } from "./rows/raw-row";

export type RecordShape = {
  fieldsOf: FieldsOf;
  /** Improves on the guess by names, from some of the values in each column that is still free. */
  refine?: (
    names: string[],
    fields: (string | null)[],
    valuesIn: (name: string) => unknown[],
  ) => (string | null)[];
  reshape?: Reshape;
  /** Whether columns that are not read are stored all the same. */
  keeps?: boolean;
  /** What to say when a file has none of the fields. */
  expected: Message;
  /** The fields that a mapping may name, where it is to be checked. */
  fields?: { listed: readonly string[]; allows?: (target: string) => boolean };
};

/** `guessed` marks a field that was read from a column of another name, on nobody's word. */
export type Column = { name: string; field: string | null; guessed: boolean; example: string };

export const isRead = (field: string | null): field is string =>
  field !== null && field !== "keep" && field !== "ignore";
const mayRepeat = (field: string): boolean => !isRead(field) || scoreColumns.includes(field);
const mostColumns = 2000;

export function repeatedField(fields: (string | null)[]): string | undefined {
  const single = fields.filter((field) => field !== null && !mayRepeat(field));
  return single.find((field, index) => single.indexOf(field) < index) ?? undefined;
}

/** Decides each column's field once, when it first appears, so that one name never means two things in a file. */
export class ColumnMap {
  readonly #columns = new Map<string, Column>();
  readonly #given: [name: string, field: string][];

  constructor(
    readonly shape: RecordShape,
    mapping: Mapping,
  ) {
    this.#given = Object.entries(mapping.columns ?? {});
    const { listed, allows } = shape.fields ?? {};
    for (const target of [...this.#given.map(([, field]) => field), ...Object.keys(mapping.fill ?? {})]) {
      if (!listed || [...listed, ...unread].includes(target) || allows?.(target)) continue;
      throw new Unreadable(
        message("files.noSuchField", { field: target, fields: [...listed, "ignore"].join(", ") }),
      );
    }
  }

  #givenFor(name: string): string | undefined {
    if (this.#given.length === 0) return undefined;
    const exact = this.#given.find(([given]) => given === name);
    const key = nameKey(name);
    return (exact ?? this.#given.find(([given]) => key !== "" && nameKey(given) === key))?.[1];
  }

  /** The guess gives way wherever the mapping names a column or a field. */
  #fieldsOf(names: string[]): (string | null)[] {
    const given = names.map((name) => this.#givenFor(name));
    const guessed = this.shape.fieldsOf(names.map((name, column) => given[column] ?? name));
    return guessed.map((field, column) => given[column] ?? (field && !given.includes(field) ? field : null));
  }

  known = (names: string[]): number => new Set(this.#fieldsOf(names).filter(isRead)).size;

  /** Takes in the columns that are new among these rows. */
  meet(rows: RawRow[], header: string[] = []): void {
    const fresh = new Set<string>();
    for (const names of [header, ...new Set(rows.map((row) => row.names))]) {
      for (const name of names) if (!this.#columns.has(name)) fresh.add(name);
    }
    if (fresh.size === 0) return;
    const names = [...this.#columns.keys(), ...fresh];
    if (names.length > mostColumns)
      throw new Unreadable(message("files.tooManyColumns", { limit: mostColumns }));
    function valuesIn(name: string, most = 500): unknown[] {
      const values: unknown[] = [];
      for (const row of rows) {
        const value = row.cells[row.names.indexOf(name)];
        if ((value ?? "") !== "" && values.push(value) === most) break;
      }
      return values;
    }
    const byName = this.#fieldsOf(names);
    const fields = this.shape.refine?.(names, byName, valuesIn) ?? byName;
    for (const [column, name] of names.entries()) {
      if (!fresh.has(name)) continue;
      const field = name === "" || badRowColumns.includes(name) ? "ignore" : (fields[column] ?? null);
      const isOwn =
        !isRead(field) ||
        this.#givenFor(name) ||
        /^(option|reference)_\d+$/.test(field) ||
        nameKey(field) === nameKey(name);
      this.#columns.set(name, { name, field, guessed: !isOwn, example: excerpt(valuesIn(name, 1)[0] ?? "") });
    }
  }

  fieldsFor(names: string[]): (string | null)[] {
    return names.map((name) => this.#columns.get(name)?.field ?? (this.shape.keeps ? "keep" : "ignore"));
  }

  get columns(): Column[] {
    return [...this.#columns.values()].filter(({ name }) => name !== "");
  }

  has(field: string): boolean {
    return this.columns.some(
      (column) => column.field !== null && fieldAndLanguage(column.field)[0] === field,
    );
  }

  /** A name in the mapping that no column has. */
  get unmatched(): string | undefined {
    const keys = new Set(this.columns.map(({ name }) => nameKey(name)));
    return this.#given.find(([name]) => !keys.has(nameKey(name)))?.[0];
  }
}
