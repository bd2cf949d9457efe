import { isUtf8 } from "node:buffer";
import { type Message, message } from "@/lib/messages/message";
import { asBuffer } from "./file-source";

/**
 * Stands for bytes that are no character, so that their row can be reported and the others read.
 * It is a Unicode noncharacter: unlike U+FFFD, it has no business in a file.
 */
export const undecodable = "\uFFFF";

const signatures: [start: string, format: string][] = [
  ["PK\x03\x04", "zip"],
  ["\xD0\xCF\x11\xE0", "xls"],
  ["PAR1\x15", "parquet"],
  ["\x1F\x8B", "gzip"],
  ["%PDF-", "other"],
  ["\x89PNG", "other"],
  ["\xFF\xD8\xFF", "other"],
];

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "gb18030" | "windows-1252";

const headOf = (bytes: Buffer): string => bytes.toString("latin1", 0, 4096);

/** What the file's first bytes show it to be, where that is not text. */
export function signatureOf(start: Buffer): string | undefined {
  const head = headOf(start);
  return signatures.find(([signature]) => head.startsWith(signature))?.[1];
}

/** Reads UTF-8, UTF-16, GB18030 or Windows-1252, telling them apart by content. */
export function decodeText(input: Uint8Array): string | Message {
  const bytes = asBuffer(input);
  const encoding = encodingOf(bytes);
  return typeof encoding === "string" ? decode(bytes, encoding).replace(/^\uFEFF+/, "") : encoding;
}

/** `sample` starts where the file does, and ends between two characters. */
export function encodingOf(sample: Buffer): Encoding | Message {
  const format = signatureOf(sample);
  if (format) return message("files.notText", { format });
  const head = headOf(sample);
  const isUtf32 = head.startsWith("\xFF\xFE\0\0") || head.startsWith("\0\0\xFE\xFF");
  const encoding = isUtf32
    ? null
    : (utf16Of(sample) ?? (mostlyUtf8(sample) ? "utf-8" : legacyEncoding(sample)));
  return encoding ?? message("files.unknownEncoding");
}

export function decode(bytes: Buffer, encoding: Encoding): string {
  switch (encoding) {
    case "utf-8":
      return isUtf8(bytes) ? bytes.toString("utf8") : damagedUtf8(bytes).replaceAll("\uFFFD", undecodable);
    case "gb18030":
      return (
        strictly(encoding, bytes) ?? new TextDecoder(encoding).decode(bytes).replaceAll("\uFFFD", undecodable)
      );
    case "windows-1252":
      // Unless it streams, Node 20 decodes Windows-1252 as Latin-1 and loses the curly quotes.
      return new TextDecoder(encoding).decode(bytes, { stream: true });
    default: {
      const even = bytes.subarray(0, bytes.length - (bytes.length % 2));
      const text = (encoding === "utf-16be" ? Buffer.from(even).swap16() : even).toString("utf16le");
      return text.replace(/\p{Surrogate}/gu, undecodable) + (even.length < bytes.length ? undecodable : "");
    }
  }
}

/** Without a byte-order mark, the zero beside each ASCII character shows UTF-16 and its order. */
export function utf16Of(start: Buffer): "utf-16le" | "utf-16be" | null {
  const head = headOf(start);
  if (head.startsWith("\xFF\xFE")) return "utf-16le";
  if (head.startsWith("\xFE\xFF")) return "utf-16be";
  let little = 0;
  let big = 0;
  for (let index = 0; index + 1 < head.length; index += 2) {
    if (head[index] !== "\0" && head[index + 1] === "\0") little++;
    if (head[index] === "\0" && head[index + 1] !== "\0") big++;
  }
  if (Math.max(little, big) < 16 || Math.min(little, big) * 4 > Math.max(little, big)) return null;
  return little > big ? "utf-16le" : "utf-16be";
}

function damagedUtf8(bytes: Buffer): string {
  const marked = bytes.toString("latin1").replace(/\xED[\xA0-\xBF][\x80-\xBF]/g, "\xEF\xBF\xBF");
  return Buffer.from(marked, "latin1").toString("utf8");
}

/** A file that is mostly UTF-8 is damaged UTF-8. Reading it as anything else would garble every row. */
function mostlyUtf8(bytes: Buffer): boolean {
  if (isUtf8(bytes) || headOf(bytes).startsWith("\xEF\xBB\xBF")) return true;
  const text = damagedUtf8(bytes);
  return count(text, /[\x80-\uFFFC\uFFFF]/g) > count(text, /\uFFFD/g);
}

/**
 * Western text often happens to be valid GB18030 ("résumé" is), so validity does not decide.
 * Chinese text is largely made of the common characters and punctuation of GB2312.
 */
function legacyEncoding(bytes: Buffer): Encoding | null {
  const raw = bytes.toString("latin1");
  let sequences = 0;
  let common = 0;
  for (const [sequence] of raw.matchAll(/[\x81-\xFE](?:\d[\x81-\xFE]\d|[\x40-\xFE])?/g)) {
    sequences++;
    if (sequence.length === 4 || /[\xA1-\xA3\xA8\xB0-\xD7][\xA1-\xFE]/.test(sequence)) common++;
  }
  if (common * 4 > sequences) {
    const text = new TextDecoder("gb18030").decode(bytes);
    // Big5 and its like decode in part, to private-use characters and errors.
    const strange = count(text, /[\uE000-\uF8FF\uFFFD]/g);
    if (strange * 20 <= sequences) return "gb18030";
  }
  const unassigned = /[\x81\x8D\x8F\x90\x9D]/.test(raw);
  // Western words have an accent here and there. Words made of nothing else are in another alphabet.
  const wholeWords = count(raw, /(?<=[\xA1-\xFF]{2})[\xA1-\xFF]/g) * 5 > count(raw, /[\x80-\xFF]/g);
  return unassigned || wholeWords ? null : "windows-1252";
}

function strictly(encoding: string, bytes: Buffer): string | null {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

function count(text: string, pattern: RegExp): number {
  let matches = 0;
  while (pattern.test(text)) matches++;
  return matches;
}
