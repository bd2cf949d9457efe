import { expect, test } from "vitest";
import { decodeText, undecodable } from "./decode-text";

const latin1 = (text: string) => Buffer.from(text, "latin1");
const sample = "context,prompt_for_generation\n你好 😀,“café”\n";

test.each([
  ["UTF-8", Buffer.from(sample)],
  ["UTF-8 with a BOM", Buffer.from(`\uFEFF${sample}`)],
  ["UTF-16LE", Buffer.from(`\uFEFF${sample}`, "utf16le")],
  ["UTF-16BE", Buffer.from(`\uFEFF${sample}`, "utf16le").swap16()],
  ["UTF-16LE without a BOM", Buffer.from(sample, "utf16le")],
  ["UTF-16BE without a BOM", Buffer.from(sample, "utf16le").swap16()],
  [
    "GB18030",
    latin1("context,prompt_for_generation\n\xC4\xE3\xBA\xC3 \x94\x39\xFC\x36,\xA1\xB0caf\xA8\xA6\xA1\xB1\n"),
  ],
])("%s gives the same text", (_, bytes) => {
  expect(decodeText(bytes)).toBe(sample);
});

test("Windows-1252 keeps its curly quotes and euro sign", () => {
  expect(decodeText(latin1("\x93It\x92s 5 \x80\x94"))).toBe("“It’s 5 €”");
});

test("Western text that happens to be valid GB18030 is not read as Chinese", () => {
  expect(decodeText(latin1("r\xE9sum\xE9s, a\xE7\xE3o, it\x92s"))).toBe("résumés, ação, it’s");
});

test("one bad byte in UTF-8 marks its place and garbles nothing else", () => {
  const bytes = Buffer.concat([Buffer.from("你好\n"), latin1("\xFF"), Buffer.from("\n再见")]);
  expect(decodeText(bytes)).toBe(`你好\n${undecodable}\n再见`);
});

test("half of a surrogate pair is marked, in UTF-8 and in UTF-16", () => {
  expect(decodeText(latin1("a\xED\xA0\xBDb"))).toBe(`a${undecodable}b`);
  expect(decodeText(Buffer.from("\uFEFFa\uD83Db", "utf16le"))).toBe(`a${undecodable}b`);
});

test.each([
  ["Windows-1251", "\xEF\xF0\xE8\xE2\xE5\xF2 \xEC\xE8\xF0"],
  ["Shift JIS", "\x82\xB1\x82\xF1\x82\xC9\x82\xBF\x82\xCD\x81\x42"],
  ["Big5", "\xA7\x41\xA6\x6E\xA1\x41\xC1\xC2\xC1\xC2"],
])("%s is refused rather than garbled", (_, text) => {
  expect(decodeText(latin1(text))).toEqual({ key: "files.unknownEncoding" });
});
