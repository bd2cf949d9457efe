import type { SpeechMetric } from "@/lib/domain/avalon/settings";
import type { SeatView } from "@/lib/domain/avalon/view";
import { catalogues } from "@/lib/messages/catalogue";
import type { ChatRequest } from "../chat-model";
import { headings, section } from "../prompts/compose";
import { fence } from "../prompts/fence";
import { askForBetter } from "../prompts/preference";
import type { PromptLanguage } from "../prompts/prompt-kind";
import { askingFor } from "./ask-for-move";
import { describeGame } from "./describe-game";

/** The judge and the linguists are asked the same questions, from the catalogue. */
export function speechComparisonRequest(
  position: SeatView,
  speeches: [string, string],
  metric: SpeechMetric,
  language: PromptLanguage,
): ChatRequest {
  const { title, question } = catalogues[language].arena.metrics[metric];
  const about = [
    section(headings[language].situation, fence(describeGame(position, language), "dialogue")),
    section(headings[language].speakersTask, askingFor(position, language).task),
  ];
  // The criterion follows the position, which twelve calls share and a server can cache.
  return askForBetter(
    [...about, section(headings[language].criterion, `${title}\n${question}`)],
    speeches,
    language,
  );
}
