import { isAscii, isUtf8 } from "node:buffer";
import { limits } from "@/lib/domain/limits";
import { message } from "@/lib/messages/message";
import { decode, type Encoding, encodingOf, signatureOf, utf16Of } from "../decode-text";
import { bytesOf, type FileSource, tooLarge, Unreadable } from "../file-source";

export type TextBlock = { text: string; last: boolean };

/** Enough text that is not ASCII to tell the encodings apart. */
const sampleBytes = 4_000_000;

async function* unzipped(source: FileSource): AsyncGenerator<Buffer> {
  const [{ createGunzip }, { pipeline }] = await Promise.all([import("node:zlib"), import("node:stream")]);
  let size = 0;
  try {
    for await (const bytes of pipeline(
      bytesOf(source),
      createGunzip({ chunkSize: 1 << 20 }),
      () => undefined,
    )) {
      size += bytes.length;
      if (size > limits.streamedBytes) throw new Unreadable(tooLarge(limits.streamedBytes));
      yield bytes;
    }
  } catch (error) {
    const isZlibs = error instanceof Error && "code" in error && String(error.code).startsWith("Z_");
    throw isZlibs ? new Unreadable(message("files.damaged")) : error;
  }
}

/** Where a block can end: between characters in every encoding, and never inside a CRLF. */
function cutIn(bytes: Buffer, utf16: Encoding | null): number {
  if (utf16) {
    let end = bytes.length - (bytes.length % 2);
    for (; end > 0; end -= 2) {
      const unit = utf16 === "utf-16le" ? bytes.readUInt16LE(end - 2) : bytes.readUInt16BE(end - 2);
      if (unit !== 0x0d && (unit & 0xfc00) !== 0xd800) break;
    }
    return end;
  }
  // A later byte of a GB18030 character can be a digit or a letter, but nothing below them.
  return bytes.findLastIndex((byte) => byte < 0x30 && byte !== 0x0d) + 1;
}

/** A short block is joined to the next, since the first must show the header and the encoding. */
async function* wholeCharacters(source: FileSource): AsyncGenerator<{ bytes: Buffer; last: boolean }> {
  const isGzip = signatureOf(Buffer.from(await source.read(0, 2))) === "gzip";
  let held: Buffer = Buffer.alloc(0);
  let utf16: Encoding | null | undefined;
  for await (const next of isGzip ? unzipped(source) : bytesOf(source)) {
    let cut = 0;
    if (held.length >= (source.blockBytes ?? 500_000)) {
      if (utf16 === undefined) utf16 = utf16Of(held);
      cut = cutIn(held, utf16);
      if (cut > 0) yield { bytes: held.subarray(0, cut), last: false };
      else if (held.length > limits.fileBytes) throw new Unreadable(tooLarge());
    }
    held = cut === held.length ? next : Buffer.concat([held.subarray(cut), next]);
  }
  yield { bytes: held, last: true };
}

/** One accent cannot tell the legacy encodings apart, nor them from damaged UTF-8, so this reads ahead. */
async function sampleOf(source: FileSource): Promise<Buffer> {
  const sample: Buffer[] = [];
  let size = 0;
  for await (const { bytes } of wholeCharacters(source)) {
    if (sample.length > 0 && isAscii(bytes)) continue;
    sample.push(bytes);
    size += bytes.length;
    if (size > sampleBytes) break;
  }
  return Buffer.concat(sample);
}

/** A file's text, in blocks. A compressed one is unpacked on the way. */
export async function* textBlocks(source: FileSource): AsyncGenerator<TextBlock> {
  let encoding: Encoding | undefined;
  let first = true;
  for await (const { bytes, last } of wholeCharacters(source)) {
    if (!encoding && (first || !isAscii(bytes))) {
      const shown = first && (last || utf16Of(bytes) || signatureOf(bytes) || isUtf8(bytes));
      const found = !first && isUtf8(bytes) ? "utf-8" : encodingOf(shown ? bytes : await sampleOf(source));
      if (typeof found !== "string") throw new Unreadable(found);
      if (found !== "utf-8" || !isAscii(bytes)) encoding = found;
    }
    const text = decode(bytes, encoding ?? "utf-8");
    yield { text: unwrapped(first ? text.replace(/^\uFEFF+/, "") : text, last), last };
    first = false;
  }
}

/** Drops the Ctrl+Z with which old Windows tools end a file, and the fence around one copied from a chat. */
function unwrapped(text: string, last: boolean): string {
  if (!last) return text;
  if (text.endsWith("\x1A")) return text.slice(0, -1);
  const end = text.trimEnd();
  return text.startsWith("```") && end.endsWith("\n```") ? end.slice(0, -3).replace(/^.*/, "") : text;
}

/** The first of some items, and all of them again. */
export async function peek<Item>(
  items: AsyncGenerator<Item>,
): Promise<[Item | undefined, AsyncGenerator<Item>]> {
  const first = await items.next();
  async function* all(): AsyncGenerator<Item> {
    try {
      if (first.done) return;
      yield first.value;
      yield* items;
    } finally {
      await items.return(undefined);
    }
  }
  return [first.done ? undefined : first.value, all()];
}
