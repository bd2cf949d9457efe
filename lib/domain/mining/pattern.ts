import { tokenText } from "./sentences";

/** A list is a choice between phrases, of which one may be empty. */
type Step = "^" | "$" | "*" | string[];
export type Pattern = Step[];

const clauseMarks = "?!.,;:—";

/**
 * Null where it is no pattern. Words match as they are, `(a|b c|)` is a choice, `*` is any stretch of
 * the sentence, and `^` and `$` are the start and the end of a clause.
 */
export function parsePattern(source: string): Pattern | null {
  const steps: Pattern = [];
  for (const piece of source.normalize("NFKC").split(/(\([^()]*\)|[\^$*])/)) {
    const choices = /^\(.*\)$/.test(piece) ? piece.slice(1, -1).split("|") : [piece];
    if (piece === "^" || piece === "$" || piece === "*") steps.push(piece);
    else if (choices.some((choice) => /[()|^$*[\]{}\\+]/.test(choice))) return null;
    else if (piece.trim() !== "") steps.push(choices.map(tokenText));
  }
  return steps.some((step) => Array.isArray(step) && !step.includes("")) ? steps : null;
}

/**
 * Follows every place where the match could stand, all at once. So it never backtracks, and takes
 * at most the sentence's length times the pattern's.
 */
export function matches(pattern: Pattern, sentence: string): boolean {
  const lacks = (step: Step): boolean =>
    Array.isArray(step) && !step.some((phrase) => sentence.includes(phrase));
  if (pattern.some(lacks)) return false;
  const starts = Array.from(sentence.matchAll(/ /g), ({ index }) => index + 1);
  let places = starts;
  for (const step of pattern) {
    const [first] = places;
    if (first === undefined) return false;
    if (step === "*") places = starts.filter((at) => at >= first);
    else if (step === "^")
      places = places.filter((at) => at === 1 || clauseMarks.includes(sentence.charAt(at - 2)));
    // Past the end there is no character, and the empty text is in every text.
    else if (step === "$") places = places.filter((at) => clauseMarks.includes(sentence.charAt(at)));
    else {
      const ends = places.flatMap((at) =>
        step.flatMap((phrase) => (sentence.startsWith(phrase, at) ? at + phrase.length : [])),
      );
      places = [...new Set(ends)].sort((a, b) => a - b);
    }
  }
  return places.length > 0;
}
