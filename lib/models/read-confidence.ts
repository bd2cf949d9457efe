import type { ChatReply } from "./chat-model";
import { bare, openingToken, probability, tokensIn } from "./reply-tokens";

/**
 * The probability that the server gave for opening the reply with one of `words`, summed over the
 * spellings that it lists ("Yes", " yes"). It is not rescaled, since an answer outside the list is
 * unknown, not impossible. Null unless the reply opens with such a word and the tokens are the reply's.
 */
export function readConfidence(reply: ChatReply, words: string[]): number | null {
  const wanted = words.map(bare);
  const opening = bare(/^[^\p{L}]*[\p{L} ]*/u.exec(reply.text)?.[0] ?? "");
  if (!wanted.includes(opening)) return null;

  const first = openingToken(reply);
  if (!first) return null;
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
