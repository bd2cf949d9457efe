import { type FileMetaData, parquetMetadataAsync, parquetReadObjects } from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { z } from "zod";
import { limits } from "@/lib/domain/limits";
import { message } from "@/lib/messages/message";
import { decode } from "../decode-text";
import { asBuffer, type FileSource, tooManyRows, Unreadable } from "../file-source";
import { isObject, parseJson } from "../parse-json";
import type { RawBatch, RawFile } from "./raw-row";

const asText = (bytes: Uint8Array): string => decode(asBuffer(bytes), "utf-8");

/** As JSON would hold it. An id too long for a number stays whole, as text. */
function plain(value: unknown): unknown {
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (typeof value === "number") return Number.isNaN(value) ? null : value;
  if (typeof value !== "object" || value === null) return value ?? null;
  if (value instanceof Date) return value.toJSON();
  if (value instanceof Uint8Array) return asText(value);
  if (Array.isArray(value)) return value.map(plain);
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, plain(inner)]));
}

const huggingFace = z.object({ info: z.object({ features: z.record(z.string(), z.unknown()) }) });

/** Hugging Face stores a class label as a number, and its names apart. */
function classNames({ key_value_metadata: pairs }: FileMetaData): Map<string, unknown[]> {
  const text = pairs?.find(({ key }) => key === "huggingface")?.value ?? "";
  const features = Object.entries(huggingFace.safeParse(parseJson(text)).data?.info.features ?? {});
  return new Map(
    features.flatMap(([name, feature]) =>
      isObject(feature) && Array.isArray(feature.names) ? [[name, feature.names]] : [],
    ),
  );
}

/** Reads one row group at a time, which is the least that can be read. */
export async function readParquet(source: FileSource): Promise<RawFile> {
  // A failure to fetch the bytes says nothing about the file.
  let failure: unknown;
  const damaged = (): never => {
    throw failure ?? new Unreadable(message("files.damaged"));
  };
  const file = {
    byteLength: source.size,
    slice: (start: number, end = source.size): Promise<ArrayBuffer> =>
      source.read(start, end).then(
        (bytes) => new Uint8Array(bytes).buffer,
        (error) => {
          failure = error;
          throw error;
        },
      ),
  };
  const parsers = { stringFromBytes: (bytes?: Uint8Array) => bytes && asText(bytes) };
  const metadata = await parquetMetadataAsync(file).catch(damaged);
  if (metadata.num_rows > limits.fileRows) throw tooManyRows();
  if (metadata.row_groups.some(({ total_byte_size: bytes }) => bytes > limits.fileBytes)) {
    throw new Unreadable(message("files.rowGroupTooLarge", { limit: limits.fileBytes / 1e6 }));
  }
  const classes = classNames(metadata);

  async function* batches(): AsyncGenerator<RawBatch> {
    let rowStart = 0;
    for (const group of metadata.row_groups) {
      const rowEnd = rowStart + Number(group.num_rows);
      const objects = await parquetReadObjects({
        file,
        metadata,
        compressors,
        parsers,
        rowStart,
        rowEnd,
      }).catch(damaged);
      const names = Object.keys(objects[0] ?? {});
      const cellsOf = (object: Record<string, unknown>): unknown[] =>
        names.map((name) => {
          const value = plain(object[name]);
          return typeof value === "number" && classes.has(name)
            ? (classes.get(name)?.[value] ?? null)
            : value;
        });
      for (let from = 0; from < objects.length; from += 2000) {
        const some = objects.slice(from, from + 2000);
        const rows = some.map((object, index) => ({
          row: rowStart + from + index + 1,
          names,
          cells: cellsOf(object),
        }));
        yield { rows, problems: [] };
      }
      rowStart = rowEnd;
    }
  }
  return { format: "json", batches: batches() };
}
