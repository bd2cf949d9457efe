import type { ChatReply } from "./chat-model";
import { parseJson, valueAt } from "./loose-json";

export type Token = { text: string; logprob: unknown; alternatives: unknown };

/** Such as `<|im_end|>` and `</s>`, which some servers list after the last word. */
const endMark = /^<[^<>]*>$/;

export const bare = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

export function tokensIn(list: unknown): Token[] {
  return (Array.isArray(list) ? list : []).map((entry) => ({
    text: String(valueAt(entry, "token") ?? ""),
    logprob: valueAt(entry, "logprob"),
    alternatives: valueAt(entry, "top_logprobs"),
  }));
}

export function probability({ logprob }: Token): number | null {
  // Servers send -9999 for "unknown", and rounding can leave a certainty a hair above 0.
  return typeof logprob === "number" && logprob > -1000 && logprob < 1e-3 ? Math.exp(logprob) : null;
}

/** The completions route gives parallel lists, where the chat route gives a list of tokens. */
function tokensListed(received: string): Token[] {
  const logprobs = valueAt(parseJson(received), "choices", 0, "logprobs");
  const texts = valueAt(logprobs, "tokens");
  if (!Array.isArray(texts)) return tokensIn(valueAt(logprobs, "content"));
  return texts.map((text, at) => ({
    text: String(text),
    logprob: valueAt(logprobs, "token_logprobs", at),
    alternatives: Object.entries(valueAt(logprobs, "top_logprobs", at) ?? {}).map(([token, logprob]) => ({
      token,
      logprob,
    })),
  }));
}

/** The listed tokens that the model said aloud, without markup. Empty where the server lists none. */
function tokensSaid({ received }: ChatReply): Token[] {
  const listed = tokensListed(received);
  return listed
    .slice(listed.findLastIndex((token) => token.text.includes("</think>")) + 1)
    .filter((token) => bare(token.text) !== "" && !endMark.test(token.text));
}

export function listsTokens({ received }: ChatReply): boolean {
  return tokensListed(received).length > 0;
}

/** The token that opens the answer. Null where the listed tokens are not the answer's, such as those of hidden reasoning. */
export function openingToken(reply: ChatReply): Token | null {
  const said = tokensSaid(reply);
  return bare(said.map((token) => token.text).join("")) === bare(reply.text) ? (said[0] ?? null) : null;
}
