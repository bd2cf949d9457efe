import type { Spoken, Turn } from "@/lib/domain/mining/turn";
import type { FileProblem } from "../file-problem";

export type ReadTurns = { turns: Turn[]; problems: FileProblem[]; warnings?: FileProblem[] };

const unspaced = /[\p{Script=Han}\u3000-\u303F\uFF00-\uFFEF]/u;

/** One line, with single spaces and nothing invisible, nor a terminal's colour codes. */
export function tidy(text: string): string {
  return text
    .replace(
      /(?!\s)\p{Cc}\[[\d;]{1,12}m|[\u200B\u200E\u200F\u202A-\u202E\u2060\uFEFF\u00AD]|(?!\s)\p{Cc}/gu,
      "",
    )
    .replace(/\s+/g, " ")
    .trim();
}

/** A line break stands for a space, except beside Chinese, which is written without them. */
export function joinLines(lines: string[]): string {
  const kept = lines.filter((line) => line !== "");
  return kept
    .map((line, index) => {
      const before = kept[index - 1];
      return before === undefined || unspaced.test(before.slice(-1) + line.charAt(0)) ? line : ` ${line}`;
    })
    .join("");
}

export function hasWords(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text);
}

const label =
  /^(?:[[(]?[\d:/ .-]{4,20}(?:[AP]M)?[\])]? ?)?(\p{L}[\p{L}\p{N} .'’#_()（）-]{0,29}?) ?(?::(?!\/\/|\d)|：) ?(.*)$/u;

/** "Agent: Hello" or "[10:02] 客服：您好". Null where the line names nobody. */
export function labelled(line: string): (Spoken & { speaker: string }) | null {
  const [, speaker, text = ""] = label.exec(line) ?? [];
  if (!speaker || speaker.split(" ").length > 3 || /\p{Script=Han}{7}/u.test(speaker)) return null;
  return { speaker, text };
}
