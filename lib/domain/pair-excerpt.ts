import type { PairContent } from "./pair";
import { textOf } from "./quality/words";

const length = 300;
/** So much of a situation fits in a list's row. */
const inView = 80;

/** The start of a pair, or else the words around what was searched for, where the start would not show them. */
export function excerptOf(pair: PairContent, search = ""): string {
  const opening = pair.context || pair.prompt_for_understanding || pair.prompt_for_generation || "";
  const text = textOf(pair);
  const at = text.toLowerCase().indexOf(search.toLowerCase());
  const shown = at < 0 || (at < inView && at < opening.length);
  const lineStart = text.lastIndexOf("\n", at) + 1;
  const leadIn = text.slice(Math.max(lineStart, at - 30), at);
  const wholeWords = at - 30 > lineStart ? leadIn.replace(/^\S*\s/, "") : leadIn;
  return (shown ? opening : `… ${wholeWords}${text.slice(at)}`).slice(0, length).toWellFormed();
}
