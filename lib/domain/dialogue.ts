/** `speaker` is null for narration. */
export type Line = { speaker: string | null; text: string };

/** A few words with no sentence punctuation, then a colon: "Dr. Lee: …", "小王（领导）：…". */
const spoken = /^([\p{L}][\p{L}\p{N} .'’()（）-]{0,29}?)\s*(?::\s+|：\s*)(\S.*)$/u;

/** Splits a situation for display. Nothing but the colons and blank lines is dropped. */
export function dialogueLines(context: string): Line[] {
  return context
    .split(/\r?\n/)
    .map((line) => line.trim())
    .filter((line) => line !== "")
    .map((line) => {
      const [, speaker, text] = spoken.exec(line) ?? [];
      const isName = speaker && speaker.split(" ").length <= 3 && !/\p{Script=Han}{9}/u.test(speaker);
      return isName && text ? { speaker, text } : { speaker: null, text: line };
    });
}
