import type { Generation, PairContent } from "@/lib/domain/pair";
import type { ChatRequest, Decoding } from "../chat-model";
import { compose, headings, section } from "./compose";
import { openings, type PromptLanguage, promptLanguage } from "./prompt-kind";

const instruction = {
  en: "Write only the words that the speaker says, with no name in front, no quotation marks and no explanation.",
  zh: "只写说话人说出口的话，前面不加名字，不加引号，也不要解释。",
};

type Parts = { language: PromptLanguage; opening: string; scene: string; instruction: string };

/** The understanding half and the references would give the answer away, so neither is among them. */
export function generationParts(
  pair: Pick<PairContent, "context" | "prompt_for_generation" | "language">,
): Parts {
  const language = promptLanguage(pair.language);
  const { situation, task } = headings[language];
  const scene = [section(situation, pair.context), section(task, pair.prompt_for_generation)];
  return {
    language,
    opening: openings.generation[language],
    scene: scene.filter((part) => part !== null).join("\n\n"),
    instruction: instruction[language],
  };
}

export function generationRequest(pair: PairContent & Generation, decoding: Decoding): ChatRequest {
  const parts = generationParts(pair);
  return compose([parts.opening, parts.scene, parts.instruction], decoding);
}
