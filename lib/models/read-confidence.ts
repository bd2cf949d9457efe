import type { ChatReply } from "./chat-model";
import { parseJson, valueAt } from "./loose-json";

type Token = { text: string; logprob: unknown; alternatives: unknown };

/** Such as `<|im_end|>` and `</s>`, which some servers list after the last word. */
const endMark = /^<[^<>]*>$/;

const bare = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

function tokensIn(list: unknown): Token[] {
  return (Array.isArray(list) ? list : []).map((entry) => ({
    text: String(valueAt(entry, "token") ?? ""),
    logprob: valueAt(entry, "logprob"),
    alternatives: valueAt(entry, "top_logprobs"),
  }));
}

function probability({ logprob }: Token): number | null {
  // Servers send -9999 for "unknown", and rounding can leave a certainty a hair above 0.
  return typeof logprob === "number" && logprob > -1000 && logprob < 1e-3 ? Math.exp(logprob) : null;
}

/**
 * The probability that the server gave for opening the reply with one of `words`, summed over the
 * spellings that it lists ("Yes", " yes"). It is not rescaled, since an answer outside the list is
 * unknown, not impossible. Null unless the reply opens with such a word and the tokens are the reply's.
 */
export function readConfidence({ text, received }: ChatReply, words: string[]): number | null {
  const wanted = words.map(bare);
  const opening = bare(/^[^\p{L}]*[\p{L} ]*/u.exec(text)?.[0] ?? "");
  if (!wanted.includes(opening)) return null;

  const listed = tokensIn(valueAt(parseJson(received), "choices", 0, "logprobs", "content"));
  const said = listed
    .slice(listed.findLastIndex((token) => token.text.includes("</think>")) + 1)
    .filter((token) => bare(token.text) !== "" && !endMark.test(token.text));
  const [first] = said;
  if (!first || bare(said.map((token) => token.text).join("")) !== bare(text)) return null;
  const own = probability(first);
  if (own === null) return null;

  const spellings = tokensIn(first.alternatives).filter(
    (other) => other.text !== first.text && [...wanted, bare(first.text)].includes(bare(other.text)),
  );
  return Math.min(
    1,
    spellings.reduce((sum, other) => sum + (probability(other) ?? 0), own),
  );
}
