import type { PairContent } from "../pair";
import { lengthInWords, wordsOf } from "./words";

export type Giveaway = "marked" | "filler" | "longest";

const mark =
  /[✓✔✅]|^\*|\*$|[([（【]\s*(correct|right|true|key|answer|正确|对|答案)(\s*(answer|option|one|答案|选项))?\s*[)\]）】]|^(correct( answer)?|正确答案)\s*[:：]/iu;

const filler =
  /^(n ?a|idk|asdf\w*|x{2,}|(\w)\2{2,}|test|blah( blah)*|(wrong|incorrect) (answer|option)|option ?\w|错误(答案|选项)|选项\w?)$/u;

function isFiller(option: string): boolean {
  const words = wordsOf(option);
  return filler.test(words.join(" ")) || filler.test(words.join(""));
}

/** How someone who never read the situation could still pick the key, if they could. */
export function keyGiveaway({ options, answer }: Pick<PairContent, "options" | "answer">): Giveaway | null {
  const key = answer === null ? undefined : options[answer];
  const others = options.filter((_, index) => index !== answer);
  if (!key || others.length === 0) return null;
  if (mark.test(key) && !others.some((option) => mark.test(option))) return "marked";
  if (!isFiller(key) && 2 * others.filter(isFiller).length > others.length) return "filler";
  const [length, rival] = [lengthInWords(key), Math.max(...others.map(lengthInWords))];
  return length >= 2 * rival && length >= rival + 5 ? "longest" : null;
}
