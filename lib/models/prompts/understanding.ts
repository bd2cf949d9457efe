import { optionLetter, type PairContent, type Understanding } from "@/lib/domain/pair";
import { seededRandom } from "@/lib/stats/random";
import type { ChatReply, ChatRequest } from "../chat-model";
import { openingToken, probability, tokensIn } from "../reply-tokens";
import { chosenPosition } from "./chosen-position";
import { compose, headings, section } from "./compose";
import { openings, promptLanguage } from "./prompt-kind";

const instruction = {
  en: "Which option is best? Answer with its letter only.",
  zh: "哪个选项最恰当？只回答该选项的字母。",
};

/** Under one seed, every model meets the same rotation of a pair. */
export function rotationOf(seed: number, pair: { hash: string; options: string[] }): number {
  return Math.floor(seededRandom(`${seed}:${pair.hash}`)() * pair.options.length);
}

/** Models favour positions, so shown position i holds option (i + rotation) % k. */
export function understandingRequest(pair: PairContent & Understanding, rotation: number): ChatRequest {
  const language = promptLanguage(pair.language);
  const lines = rotated(pair.options, rotation).map(
    (option, position) => `${optionLetter(position)}. ${option}`,
  );
  return compose(
    [
      openings.understanding[language],
      section(headings[language].situation, pair.context),
      section(headings[language].question, pair.prompt_for_understanding),
      section(headings[language].options, lines.join("\n")),
      instruction[language],
    ],
    { maxTokens: 150, temperature: 0 },
  );
}

/** The index in the original `options` that the model chose, or null where it made no one clear choice. */
export function readChoice(
  reply: Pick<ChatReply, "status" | "text">,
  options: string[],
  rotation: number,
): number | null {
  if (reply.status !== "complete" && reply.status !== "cutOff") return null;
  const shown = rotated(options, rotation);
  const position = chosenPosition(reply.text, shown);
  if (position === null) return null;
  if (reply.status === "cutOff" && chosenPosition(finishedOpening(reply.text), shown) !== position)
    return null;
  return originalIndex(position, rotation, options.length);
}

/**
 * The option whose letter was likeliest to open the answer, summed over its spellings ("A", " A").
 * One that the server does not list is unknown, but less likely than any that it does. Null where
 * it lists none, or two tie.
 */
export function likeliestChoice(reply: ChatReply, options: string[], rotation: number): number | null {
  const first = reply.status === "complete" || reply.status === "cutOff" ? openingToken(reply) : null;
  if (!first) return null;
  const listed = [first, ...tokensIn(first.alternatives).filter(({ text }) => text !== first.text)];
  const chances = options.map((_, position) =>
    listed
      .filter(({ text }) => text.normalize("NFKC").replace(/[^\p{L}\p{N}]/gu, "") === optionLetter(position))
      .reduce((sum, token) => sum + (probability(token) ?? 0), 0),
  );
  const best = Math.max(...chances);
  const position = chances.indexOf(best);
  return best > 0 && position === chances.lastIndexOf(best)
    ? originalIndex(position, rotation, options.length)
    : null;
}

function originalIndex(position: number, rotation: number, count: number): number {
  return (((position + rotation) % count) + count) % count;
}

function rotated(options: string[], rotation: number): string[] {
  const start = originalIndex(0, rotation, options.length);
  return [...options.slice(start), ...options.slice(0, start)];
}

/** The first sentence, if it ended: a last "B" may be the start of "Because", or of "B or C". */
function finishedOpening(text: string): string {
  return /^[\s\S]*?(?:[.。)）!！]|[^:：\s](?=\s*\n))/.exec(text)?.[0] ?? "";
}
