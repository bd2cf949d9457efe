import type { Compared } from "./bleu";

/**
 * Latin text is split as the rouge-score package splits it, into runs of a to z and digits. That would
 * drop every other script, so each Chinese character is a word, and so is any other run of letters.
 */
const word = /[a-z0-9]+|\p{Script=Han}|(?:(?![\p{Script=Han}\p{Script=Latin}])\p{L}\p{M}*)+/gu;

const wordsOf = (text: string): string[] => text.toLowerCase().match(word) ?? [];

function longestCommonSubsequence(first: string[], second: string[]): number {
  const lengths = new Uint32Array(second.length + 1);
  for (const token of first) {
    let diagonal = 0;
    for (let column = 1; column <= second.length; column++) {
      const above = lengths[column] ?? 0;
      lengths[column] =
        token === second[column - 1] ? diagonal + 1 : Math.max(above, lengths[column - 1] ?? 0);
      diagonal = above;
    }
  }
  return lengths[second.length] ?? 0;
}

/** ROUGE-L's F1, from 0 to 1, against the reference that gives the highest. Nothing is stemmed. */
export function rougeL({ candidate, references }: Compared): number {
  const words = wordsOf(candidate);
  if (words.length === 0) return 0;
  const scores = references
    .map(wordsOf)
    .map((other) => (2 * longestCommonSubsequence(words, other)) / (words.length + other.length));
  return Math.max(...scores);
}
