import type { Mapping } from "@/lib/domain/mapping";
import { type Message, message } from "@/lib/messages/message";
import { type Column, ColumnMap, isRead, type RecordShape, repeatedField } from "./column-map";
import { undecodable } from "./decode-text";
import { excerpt, type FileProblem, fileProblem } from "./file-problem";
import type { FileRecord } from "./file-record";
import { type FileSource, Unreadable } from "./file-source";
import { openRows } from "./rows/open-rows";
import type { RawBatch, RawFile, RawRow } from "./rows/raw-row";

/** `rows` has every row, also those that have a problem and so are not among `records`. */
export type RecordBatch = { records: FileRecord[]; problems: FileProblem[]; rows: RawRow[] };

export type ReadOptions = Mapping & {
  /** Stops at the first batch that reaches this many rows, for a preview. */
  mostRows?: number;
};

/** A file's records, a batch at a time, whatever its encoding and format. It can be read once. */
export class RecordFile {
  format: RawFile["format"] = "table";
  sheets: RawFile["sheets"];
  /** How far into the file the reading has got, from 0 to 1. */
  progress = 0;
  rows = 0;
  /** Whether `mostRows` ended the reading. */
  partial = false;
  #map: ColumnMap | undefined;

  constructor(
    readonly source: FileSource,
    readonly shape: RecordShape,
    readonly options: ReadOptions = {},
  ) {}

  /** The same file from its start, for a second reading. */
  again(): RecordFile {
    return new RecordFile(this.source, this.shape, this.options);
  }

  get columns(): Column[] {
    return this.#map?.columns ?? [];
  }

  has(field: string): boolean {
    return Boolean(this.#map?.has(field) || this.options.fill?.[field]);
  }

  /** Throws `Unreadable` where it cannot go on. */
  async *batches(): AsyncGenerator<RecordBatch> {
    const { source, shape, options } = this;
    const map = new ColumnMap(shape, options);
    this.#map = map;
    const counted: FileSource = {
      ...source,
      read: (start, end) => {
        this.progress = Math.min(0.99, start / source.size);
        return source.read(start, end);
      },
    };
    const { format, header, sheets, batches } = await openRows(counted, {
      known: map.known,
      reshape: shape.reshape,
      sheet: options.sheet,
    });
    Object.assign(this, { format, sheets });
    for await (const batch of batches) {
      if (this.rows >= (options.mostRows ?? Infinity)) {
        this.partial = true;
        return;
      }
      if (batch.rows.length === 0 && batch.problems.length === 0) continue;
      const bad = new Set(batch.problems.map(({ row }) => row));
      const sound = bad.size > 0 ? batch.rows.filter(({ row }) => !bad.has(row)) : batch.rows;
      map.meet(sound, header?.names);
      if (header) this.#checkHeader(map, header);
      if (map.columns.length > 0 && !map.columns.some(({ field }) => isRead(field)))
        throw new Unreadable(shape.expected);
      this.rows += batch.rows.length;
      yield this.#recordsOf(map, batch, sound);
    }
    if (this.rows === 0)
      throw new Unreadable(header && !map.known(header.names) ? shape.expected : message("files.empty"));
    this.#checkNames(map);
  }

  #checkNames({ unmatched, columns }: ColumnMap): void {
    if (unmatched === undefined) return;
    throw new Unreadable(
      message("files.noSuchColumn", { name: unmatched, names: listed(columns.map(({ name }) => name)) }),
    );
  }

  #checkHeader(map: ColumnMap, { row, names }: { row: number; names: string[] }): void {
    this.#checkNames(map);
    const repeated = repeatedField(map.fieldsFor(names));
    if (repeated) throw new Unreadable(message("files.repeatedColumn"), row, repeated);
  }

  #recordsOf(map: ColumnMap, { rows, problems }: RawBatch, sound: RawRow[]): RecordBatch {
    const records: FileRecord[] = [];
    const fill = Object.entries(this.options.fill ?? {});
    let last = {
      names: [] as string[],
      fields: [] as (string | null)[],
      repeated: undefined as string | undefined,
    };
    for (const raw of sound) {
      const { row, names, cells } = raw;
      if (
        names !== last.names &&
        (names.length !== last.names.length || names.some((name, at) => name !== last.names[at]))
      ) {
        const fields = map.fieldsFor(names);
        last = { names, fields, repeated: repeatedField(fields) };
      }
      const { fields, repeated } = last;
      const before = problems.length;
      if (repeated) problems.push({ row, field: repeated, message: message("files.repeatedColumn") });
      const values: Record<string, unknown> = {};
      for (let column = 0; column < fields.length; column++) {
        const field = fields[column] ?? "ignore";
        if (field === "ignore") continue;
        const damage =
          damageOf(cells[column]) ??
          (field === "keep" || field.endsWith("_score") ? damageOf(names[column]) : undefined);
        if (damage)
          problems.push({ row, field: field === "keep" ? excerpt(names[column]) : field, message: damage });
        if (field !== "keep") values[field] = cells[column];
      }
      for (const [field, value] of fill) if (String(values[field] ?? "").trim() === "") values[field] = value;
      if (problems.length === before) records.push({ row, values, raw, fields });
    }
    return { records, problems, rows };
  }

  /** A misspelt optional column, a wrong guess or a second sheet would otherwise pass without a word. */
  get warnings(): FileProblem[] {
    const notRead = this.columns.filter(({ field }) => field === null).map(({ name }) => name);
    const guesses = this.columns
      .filter(({ guessed }) => guessed)
      .map(({ name, field }) => `${name} → ${field}`);
    const others = this.options.sheet
      ? []
      : (this.sheets?.names.filter((name) => name !== this.sheets?.read) ?? []);
    const kept = String(Boolean(this.shape.keeps));
    return [
      guesses.length > 0 && message("files.guessedColumns", { guesses: listed(guesses) }),
      notRead.length > 0 &&
        message("files.ignoredColumns", {
          count: notRead.length,
          names: listed(notRead),
          kept,
          mappable: String(Boolean(this.shape.fields)),
        }),
      others.length > 0 &&
        message("files.otherSheets", { name: this.sheets?.read ?? "", names: listed(others) }),
    ].flatMap((text) => (text ? [fileProblem(text)] : []));
  }
}

function listed(names: string[]): string {
  return names.slice(0, 20).map(excerpt).join(", ") + (names.length > 20 ? ", …" : "");
}

function damageOf(value: unknown): Message | undefined {
  if (typeof value === "object" && value !== null) {
    return (Array.isArray(value) ? value : Object.entries(value)).map(damageOf).find(Boolean);
  }
  if (typeof value !== "string") return undefined;
  if (value.includes("\0")) return message("forms.nul");
  if (value.includes(undecodable)) return message("files.undecodable");
  return value.isWellFormed() ? undefined : message("forms.brokenCharacter");
}

/** Runs a reading to its end. Returns what stopped it early, if anything did. */
export async function stoppedBy(reading: () => Promise<void>): Promise<FileProblem | null> {
  try {
    await reading();
    return null;
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { row: error.row, field: error.field, message: error.problem };
  }
}
