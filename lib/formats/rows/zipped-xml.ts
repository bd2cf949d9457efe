import { Readable } from "node:stream";
import { SaxesParser } from "saxes";
import yauzl from "yauzl";
import { message } from "@/lib/messages/message";
import { bytesOf, type FileSource, tooLarge, Unreadable } from "../file-source";

/** Names come without their namespace's prefix, which differs from one program to the next. */
export type XmlEvents = {
  open?: (name: string, attributes: Record<string, string>) => void;
  text?: (text: string) => void;
  close?: (name: string) => void;
};

export type ZippedXml = {
  /** A part's text, in stretches. A part that is absent is empty. */
  text: (path: string, limit: number) => AsyncGenerator<string>;
  /** Yields each time that a stretch of the part has been through `events`. */
  stream: (path: string, limit: number, events: XmlEvents) => AsyncGenerator<void>;
};

const local = (name: string): string => name.slice(name.indexOf(":") + 1);

/** yauzl takes a size on trust only until more bytes come, so no part can unzip to more than its limit. */
export async function openZippedXml(source: FileSource): Promise<ZippedXml> {
  // A failure to fetch the bytes says nothing about the file.
  let failure: unknown;
  const damaged = (): unknown => failure ?? new Unreadable(message("files.damaged"));
  const watched: FileSource = {
    ...source,
    read: (start, end) =>
      source.read(start, end).catch((error) => {
        failure = error;
        throw error;
      }),
  };
  class Reader extends yauzl.RandomAccessReader {
    override _readStreamForRange(start: number, end: number): Readable {
      return Readable.from(bytesOf(watched, start, end), { objectMode: false });
    }
  }
  const entries = new Map<string, yauzl.Entry>();
  const zip = await new Promise<yauzl.ZipFile>((resolve, reject) => {
    yauzl.fromRandomAccessReader(new Reader(), source.size, { autoClose: false }, (error, opened) => {
      if (error) return reject(damaged());
      opened.on("entry", (entry: yauzl.Entry) => entries.set(entry.fileName.toLowerCase(), entry));
      opened.on("end", () => resolve(opened)).on("error", () => reject(damaged()));
    });
  });

  async function* text(path: string, limit: number): AsyncGenerator<string> {
    const entry = entries.get(path.toLowerCase());
    if (!entry) return;
    if (entry.uncompressedSize > limit) throw new Unreadable(tooLarge(limit));
    try {
      const bytes = await new Promise<Readable>((resolve, reject) =>
        zip.openReadStream(entry, (error, opened) => (error ? reject(error) : resolve(opened))),
      );
      const decoder = new TextDecoder("utf-8", { fatal: true });
      for await (const chunk of bytes) yield decoder.decode(chunk, { stream: true });
    } catch {
      throw damaged();
    }
  }

  async function* stream(path: string, limit: number, events: XmlEvents): AsyncGenerator<void> {
    const parser = new SaxesParser({ position: false, xmlns: false });
    parser.on("opentag", ({ name, attributes }) => events.open?.(local(name), attributes));
    parser.on("text", (found) => events.text?.(found));
    parser.on("cdata", (found) => events.text?.(found));
    parser.on("closetag", ({ name }) => events.close?.(local(name)));
    parser.on("error", () => {
      throw damaged();
    });
    for await (const stretch of text(path, limit)) {
      parser.write(stretch);
      yield;
    }
    if (entries.has(path.toLowerCase())) parser.close();
  }
  return { text, stream };
}
