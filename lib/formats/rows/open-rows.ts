import { limits } from "@/lib/domain/limits";
import { message } from "@/lib/messages/message";
import { signatureOf } from "../decode-text";
import { asBuffer, type FileSource, tooLarge, Unreadable } from "../file-source";
import { findHeader, readDelimited } from "./delimited";
import { type Reshape, readJson } from "./json";
import type { Known, RawFile } from "./raw-row";
import { peek, textBlocks } from "./text-blocks";

export type RowOptions = { known: Known; reshape?: Reshape; sheet?: string };

/** Content decides the format, whatever the file's name. The binary readers load only when needed. */
export async function openRows(source: FileSource, { known, reshape, sheet }: RowOptions): Promise<RawFile> {
  if (source.size > limits.streamedBytes) throw new Unreadable(tooLarge(limits.streamedBytes));
  const signature = signatureOf(asBuffer(await source.read(0, 8)));
  if (signature === "zip") return (await import("./workbook")).readWorkbook(source, known, sheet);
  if (signature === "parquet") return (await import("./parquet")).readParquet(source);

  const [first, blocks] = await peek(textBlocks(source));
  const start = first?.text ?? "";
  const looksLikeJson = /^\s*(?:(?:\/\/|#).*[\r\n]+)*(\{\s*["}]|\[\s*[{\]])/.test(start);
  const namedJson = /\.(json|jsonl|ndjson)(\.gz)?$/i.test(source.name) && /^[ \t]*[[{]/m.test(start);
  if (looksLikeJson || namedJson) return readJson(blocks, start, known, reshape);
  const header = findHeader(start, known);
  if (!header) throw new Unreadable(message("files.empty"));
  return readDelimited(blocks, start, header);
}
