import { message } from "@/lib/messages/message";
import { type ReadCues, secondsIn } from "./cue";
import { tidy } from "./plain-text";

const usualFormat = [
  "layer",
  "start",
  "end",
  "style",
  "name",
  "marginl",
  "marginr",
  "marginv",
  "effect",
  "text",
];

/** Braces hold override codes and comments. After `\p1`, and until `\p0`, the text is a drawing. */
function withoutCodes(text: string): string {
  let drawing = false;
  return text
    .split(/(\{[^{}]*\})/)
    .map((piece) => {
      if (!/^\{.*\}$/.test(piece)) return drawing ? "" : piece;
      const scale = /\\p(\d)/.exec(piece)?.[1];
      if (scale) drawing = scale !== "0";
      return "";
    })
    .join("");
}

/** ASS and SSA. Events may stand in any order, and a line is often drawn twice, on two layers. */
export function readAssCues(text: string): ReadCues {
  const read: ReadCues = { cues: [], problems: [] };
  const seen = new Set<string>();
  let format = usualFormat;
  for (const [index, line] of text.split("\n").entries()) {
    const [, kind, rest = ""] = /^(Format|Dialogue) ?:(.*)$/is.exec(line.trim()) ?? [];
    if (!kind) continue;
    const cells = rest.split(",");
    if (kind.toLowerCase() === "format") {
      const names = cells.map((name) => name.trim().toLowerCase().replace("actor", "name"));
      if (names.includes("text")) format = names;
      else if (names.includes("start")) {
        return {
          cues: [],
          problems: [{ row: index + 1, field: null, message: message("mining.files.badFormat") }],
        };
      }
      continue;
    }
    // The text takes every comma that the other fields leave over.
    const textAt = format.indexOf("text");
    const afterText = textAt + 1 + cells.length - format.length;
    const fields = [
      ...cells.slice(0, textAt),
      cells.slice(textAt, afterText).join(","),
      ...cells.slice(afterText),
    ];
    const field = (name: string): string => fields[format.indexOf(name)] ?? "";
    const [start, end] = [secondsIn(field("start")), secondsIn(field("end"))];
    if (cells.length < format.length || Number.isNaN(start + end)) {
      read.problems.push({ row: index + 1, field: null, message: message("mining.files.badEvent") });
      continue;
    }
    const texts = withoutCodes(field("text")).replaceAll("\\h", " ").split(/\\n/i).map(tidy);
    // Aegisub fills the field with this when nobody is named.
    const voice = tidy(field("name")).replace(/^NTP$/, "") || null;
    const key = JSON.stringify([start, end, voice, texts]);
    if (seen.has(key)) continue;
    seen.add(key);
    read.cues.push({
      start,
      end,
      lines: texts.map((said, at) => ({ voice: at === 0 ? voice : null, text: said })),
    });
  }
  read.cues.sort((a, b) => a.start - b.start);
  return read;
}
