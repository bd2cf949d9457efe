import type { Generation, PairContent } from "@/lib/domain/pair";
import type { ChatRequest, Decoding } from "../chat-model";
import { compose, headings, section } from "./compose";
import { openings, promptLanguage } from "./prompt-kind";

const instruction = {
  en: "Write only the words that the speaker says, with no name in front, no quotation marks and no explanation.",
  zh: "只写说话人说出口的话，前面不加名字，不加引号，也不要解释。",
};

/** The understanding half and the references would give the answer away, so neither is sent. */
export function generationRequest(pair: PairContent & Generation, decoding: Decoding): ChatRequest {
  const language = promptLanguage(pair.language);
  return compose(
    [
      openings.generation[language],
      section(headings[language].situation, pair.context),
      section(headings[language].task, pair.prompt_for_generation),
      instruction[language],
    ],
    decoding,
  );
}
