import { optionLetter, type PairContent } from "@/lib/domain/pair";
import { type Entry, type RoundMode, writersLabel } from "@/lib/domain/round";
import type { ChatReply, ChatRequest, ChatResult } from "@/lib/models/chat-model";
import { fitRequest, readFit } from "@/lib/models/prompts/fit";
import { readChoice, understandingRequest } from "@/lib/models/prompts/understanding";
import { readConfidence } from "@/lib/models/read-confidence";
import type { Attempt } from "@/lib/server/generated/client";
import { seededRandom } from "@/lib/stats/random";
import { entryHash } from "./attempt-rules";

type Reading = Pick<Attempt, "modelVerdict"> & Partial<Pick<Attempt, "modelChoice" | "confidence">>;
type Asking = { request: ChatRequest; read: (reply: ChatReply) => Reading | null };

function aboutReply(mode: RoundMode, pair: PairContent, reply: string): Asking {
  return {
    request: fitRequest({ pair, reply }),
    read(said) {
      const fits = readFit(said);
      if (fits === null) return null;
      return {
        modelVerdict: fits === writersLabel(mode) ? "caught" : "fooled",
        confidence: readConfidence(said, fits ? ["yes", "合适"] : ["no", "不合适"]),
      };
    },
  };
}

function aboutQuestion(situation: PairContent, question: Entry, answer: number): Asking {
  const { text, options } = question;
  // Models favour positions, so the writer does not get to choose the key's.
  const rotation = Math.floor(seededRandom(entryHash(question))() * options.length);
  return {
    request: understandingRequest(
      { ...situation, prompt_for_understanding: text, options, answer },
      rotation,
    ),
    read(said) {
      const modelChoice = readChoice(said, options, rotation);
      if (modelChoice === null) return null;
      const letter = optionLetter((modelChoice - rotation + options.length) % options.length);
      return {
        modelVerdict: modelChoice === answer ? "caught" : "fooled",
        modelChoice,
        confidence: readConfidence(said, [letter]),
      };
    },
  };
}

/** What the live model is asked about an entry, and what its answer makes of the attempt. */
export function liveQuestion(
  mode: RoundMode,
  situation: PairContent,
  entry: Entry,
): { request: ChatRequest; columns: (result: ChatResult) => Reading & { sent?: string; received?: string } } {
  const { request, read } =
    entry.answer === null
      ? aboutReply(mode, situation, entry.text)
      : aboutQuestion(situation, entry, entry.answer);
  return {
    request: { ...request, probabilities: true },
    columns(result) {
      if (!result.ok) return { modelVerdict: "failed" };
      const { sent, received } = result.reply;
      return { ...(read(result.reply) ?? { modelVerdict: "unreadable" }), sent, received };
    },
  };
}
