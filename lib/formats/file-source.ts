import { limits } from "@/lib/domain/limits";
import { type Message, message } from "@/lib/messages/message";

/** A file that can be read in parts, wherever it lies. `end` may be past its size. */
export type FileSource = {
  name: string;
  size: number;
  read: (start: number, end: number) => Promise<Uint8Array>;
  /** How much to read at a time. */
  blockBytes?: number;
};

export const blockBytes = 1 << 20;

export function inMemory(bytes: Uint8Array, name: string): FileSource {
  return { name, size: bytes.length, read: async (start, end) => bytes.subarray(start, end) };
}

export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

export async function* bytesOf(source: FileSource, start = 0, end = source.size): AsyncGenerator<Buffer> {
  const step = source.blockBytes ?? blockBytes;
  const readFrom = (at: number): Promise<Uint8Array> | null =>
    at < end ? source.read(at, Math.min(end, at + step)) : null;
  // The next block is on its way while this one is parsed. It may never be asked for.
  for (let at = start, coming = readFrom(at); coming; ) {
    const bytes = await coming;
    at += step;
    coming = readFrom(at);
    coming?.catch(() => undefined);
    yield asBuffer(bytes);
  }
}

/** Nothing more can be read from the file, so skipping a row would not help. */
export class Unreadable extends Error {
  constructor(
    readonly problem: Message,
    readonly row: number | null = null,
    readonly field: string | null = null,
  ) {
    super(problem.key);
  }
}

export function tooLarge(limit: number = limits.fileBytes): Message {
  return message("files.tooLarge", { limit: limit / 1_000_000 });
}

export function tooManyRows(): Unreadable {
  return new Unreadable(message("files.tooManyRows", { limit: limits.fileRows }));
}
