import type { Guidance } from "@/lib/domain/draft";
import type { PairContent } from "@/lib/domain/pair";
import { type RubricContent, scores } from "@/lib/domain/rubric";
import type { ChatReply, ChatRequest, Decoding } from "../chat-model";
import { compose, headings, section } from "./compose";
import { fence } from "./fence";
import { guidanceSections } from "./guidance";
import { jsonField, ownWords } from "./own-words";
import { plainText } from "./plain-text";
import { openings, type PromptLanguage, promptLanguage } from "./prompt-kind";
import { bareScore, statedScore } from "./stated-score";

export type JudgeInput = {
  pair: Pick<PairContent, "context" | "prompt_for_generation" | "language">;
  reply: string;
  criterion: string;
  rubric: RubricContent;
  guidance?: Guidance;
};

// The format is described, not shown as a form: small models copy a blank such as "Score: N" as it stands.
const wording = {
  en: {
    example: "Example:",
    instruction:
      'Assess the reply on this criterion alone. First give your reasons in two or three sentences. Then end with a last line that has the word "Score:" and one whole number from 1 to 5.',
  },
  zh: {
    example: "示例：",
    instruction:
      "只按这一项标准评价这条回复。先用两三句话说明理由，最后另起一行，写“评分：”和一个 1 到 5 的整数。",
  },
};

export const judgeDecoding: Decoding = { maxTokens: 1024, temperature: 0 };

/** A prompt that ends by asking for a score. */
export function askForScore(paragraphs: (string | null)[], language: PromptLanguage): ChatRequest {
  const verdict = { label: language === "zh" ? "评分：" : "Score: ", choices: scores.map(String) };
  return { ...compose(paragraphs, judgeDecoding), verdict };
}

export function criterionSection(
  name: string,
  rubric: RubricContent,
  language: PromptLanguage,
): string | null {
  const levels = rubric.levels.map(
    (level, index) => `${index + 1} = ${level.description} ${wording[language].example} ${level.example}`,
  );
  return section(headings[language].criterion, [name, rubric.question, ...levels].join("\n"));
}

/** Of the reply and its pair, the judge sees what a linguist sees, or their agreement would compare unlike things. */
export function judgeRequest({ pair, reply, criterion, rubric, guidance }: JudgeInput): ChatRequest {
  const language = promptLanguage(pair.language);
  return askForScore(
    [
      openings.judge[language],
      // The rubric and guidance are the same for every reply, so they go first, where a server can cache them.
      criterionSection(criterion, rubric, language),
      ...(guidance ? guidanceSections(guidance, language) : []),
      section(headings[language].situation, pair.context),
      section(headings[language].speakersTask, pair.prompt_for_generation),
      section(headings[language].reply, fence(reply)),
      wording[language].instruction,
    ],
    language,
  );
}

/** Null leaves the output unscored. A verdict is never guessed, rounded or clamped. */
export function readScore(reply: ChatReply): number | null {
  if (reply.status !== "complete") return null;
  const field = jsonField(reply.text, ["score", "rating", "评分", "分数"]);
  const score =
    typeof field === "number" || typeof field === "string"
      ? bareScore(plainText(String(field)))
      : statedScore(ownWords(reply, (text) => bareScore(text) === null && statedScore(text) !== null));
  return scores.find((level) => level === score) ?? null;
}
