import { type Message, message } from "@/lib/messages/message";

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

/** Reads UTF-8, UTF-16, GB18030 or Windows-1252, telling them apart by content. */
export function decodeText(input: Uint8Array): string | Message {
  const bytes = Buffer.from(input.buffer, input.byteOffset, input.byteLength);
  const head = bytes.toString("latin1", 0, 4096);
  const format = signatures.find(([start]) => head.startsWith(start))?.[1];
  if (format) return message("files.notText", { format });
  const isUtf32 = head.startsWith("\xFF\xFE\0\0") || head.startsWith("\0\0\xFE\xFF");
  const text = isUtf32 ? null : (asUtf16(bytes, head) ?? asUtf8(bytes, head) ?? asLegacy(bytes));
  return text === null ? message("files.unknownEncoding") : text.replace(/^\uFEFF+/, "");
}

function asUtf16(bytes: Buffer, head: string): string | null {
  const order = byteOrder(head);
  if (order === null) return null;
  const even = bytes.subarray(0, bytes.length - (bytes.length % 2));
  const text = (order === "big" ? Buffer.from(even).swap16() : even).toString("utf16le");
  return text.replace(/\p{Surrogate}/gu, undecodable) + (even.length < bytes.length ? undecodable : "");
}

/** Without a byte-order mark, the zero beside each ASCII character shows UTF-16 and its order. */
function byteOrder(head: string): "little" | "big" | null {
  if (head.startsWith("\xFF\xFE")) return "little";
  if (head.startsWith("\xFE\xFF")) return "big";
  let little = 0;
  let big = 0;
  for (let index = 0; index + 1 < head.length; index += 2) {
    if (head[index] !== "\0" && head[index + 1] === "\0") little++;
    if (head[index] === "\0" && head[index + 1] !== "\0") big++;
  }
  if (Math.max(little, big) < 16 || Math.min(little, big) * 4 > Math.max(little, big)) return null;
  return little > big ? "little" : "big";
}

/** A file that is mostly UTF-8 is damaged UTF-8. Reading it as anything else would garble every row. */
function asUtf8(bytes: Buffer, head: string): string | null {
  const clean = strictly("utf-8", bytes);
  if (clean !== null) return clean;
  const marked = bytes.toString("latin1").replace(/\xED[\xA0-\xBF][\x80-\xBF]/g, "\xEF\xBF\xBF");
  const text = Buffer.from(marked, "latin1").toString("utf8");
  const isUtf8 =
    head.startsWith("\xEF\xBB\xBF") || count(text, /[\x80-\uFFFC\uFFFF]/g) > count(text, /\uFFFD/g);
  return isUtf8 ? text.replaceAll("\uFFFD", undecodable) : null;
}

/**
 * Western text often happens to be valid GB18030 ("résumé" is), so validity does not decide.
 * Chinese text is largely made of the common characters and punctuation of GB2312.
 */
function asLegacy(bytes: Buffer): string | null {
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
    if (strange * 20 <= sequences)
      return strictly("gb18030", bytes) ?? text.replaceAll("\uFFFD", undecodable);
  }
  const unassigned = /[\x81\x8D\x8F\x90\x9D]/.test(raw);
  // Western words have an accent here and there. Words made of nothing else are in another alphabet.
  const wholeWords = count(raw, /(?<=[\xA1-\xFF]{2})[\xA1-\xFF]/g) * 5 > count(raw, /[\x80-\xFF]/g);
  if (unassigned || wholeWords) return null;
  // Unless it streams, Node 20 decodes Windows-1252 as Latin-1 and loses the curly quotes.
  return new TextDecoder("windows-1252").decode(bytes, { stream: true });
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
