import { decodeHTMLStrict } from "entities/decode";
import { message } from "@/lib/messages/message";
import { type Cue, type CueLine, type ReadCues, secondsIn } from "./cue";
import { tidy } from "./plain-text";

const time = String.raw`\d{1,3}:\d\d?(?::\d\d?)?(?:[.,:]\d{1,6})?`;
export const timing = new RegExp(
  String.raw`^[ \t]{0,20}(?:\d{1,6} )?(${time})[ \t]*(?:-{1,3}|[–—]) ?>[ \t]*(${time})`,
  "m",
);

/** Only the tags that subtitles use, so that "a < b" and an address in angle brackets are kept. */
const markup =
  /<\/?(?:[ibusc]|em|strong|font|span|ruby|lang|v)(?:[ .][^<>]{0,200})?>|<\d[\d:.]{4,12}>|\{(?:\\[^{}]{0,200}|\/?[ibu]|y:\w)\}/gi;

function linesOf(payload: string[]): CueLine[] {
  return payload
    .join("\n")
    .replace(/<rt>[^<]{0,200}(?:<\/rt>)?/gi, "")
    .split(/\n|\\N|<br ?\/?>|(?=<v[ .])/)
    .map((line) => ({
      voice: tidy(decodeHTMLStrict(/^<v(?:\.[^\s>]*)? ([^>]{1,200})>/.exec(line)?.[1] ?? "")) || null,
      text: tidy(decodeHTMLStrict(line.replace(markup, "").replaceAll("\\h", " "))),
    }));
}

/** Automatic captions roll: each cue shows the line before it again. */
function withoutRolledLines(cues: Cue[]): Cue[] {
  let last = "";
  return cues.map((cue) => {
    const shown = cue.lines.filter(({ text }) => text !== "");
    const lines = shown[0]?.text === last ? shown.slice(1) : shown;
    last = shown.at(-1)?.text ?? last;
    return { ...cue, lines };
  });
}

/**
 * SRT and WebVTT. A cue runs from one timing line to the next, since blank lines go missing or
 * double when files are edited and converted.
 */
export function readTimedCues(text: string): ReadCues {
  const isVtt = /^\s*WEBVTT/.test(text);
  const lines = text.split("\n").map((line) => line.replaceAll("\uFEFF", "").trim());
  const read: ReadCues = { cues: [], problems: [] };
  const payloads: string[][] = [];
  const filled = lines.flatMap((line, index) => (line === "" ? [] : [{ line, index }]));
  const firstTiming = lines.findIndex((line) => timing.test(line));
  // Where even a timing line has a blank line under it, blank lines part nothing.
  const doubled = filled.length > 1 && filled.every(({ index }) => !lines[index + 1]);
  let inNote = false;

  for (const [place, { line, index }] of filled.entries()) {
    const [, start, end] = timing.exec(line) ?? [];
    const opensBlock = !lines[index - 1] && !(doubled && lines[index - 2]);
    const next = filled[place + 1];
    const beforeTiming = next !== undefined && timing.test(next.line);
    const touches = next?.index === index + (doubled ? 2 : 1);
    if (opensBlock) inNote = isVtt && /^(NOTE|STYLE|REGION|WEBVTT)(\s|$)/.test(line);
    if (start && end) {
      inNote = false;
      read.cues.push({ start: secondsIn(start), end: secondsIn(end), lines: [] });
      payloads.push([]);
    } else if (!inNote && /^\S{0,3}\d:\S{2,12} ?-+>|--> ?\d+:\d|^\d+:\d\d:\d\d[.,]\d/.test(line)) {
      read.problems.push({ row: index + 1, field: null, message: message("mining.files.badTiming") });
    } else {
      const isNumber = /^\d+$/.test(line) && (opensBlock || touches);
      const isId = beforeTiming && (isNumber || (isVtt && opensBlock && touches));
      if (!inNote && !isId && index > firstTiming) payloads.at(-1)?.push(line);
    }
  }
  const cues = read.cues.map((cue, index) => ({ ...cue, lines: linesOf(payloads[index] ?? []) }));
  return { ...read, cues: /<\d[\d:.]{4,12}><c>/.test(text) ? withoutRolledLines(cues) : cues };
}
