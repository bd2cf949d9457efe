import type { PairContent } from "./pair";
import type { Entry, RoundMode } from "./round";

/** Part of the data, so it is in the pair's language, whatever the reader's. */
const wording = {
  en: {
    question: (task: string, reply: string) =>
      `The speaker's task: ${task}\nThe speaker says: “${reply}”\nDoes this reply fit the situation?`,
    options: ["Yes, it fits", "No, it does not fit"],
  },
  zh: {
    question: (task: string, reply: string) =>
      `说话人的任务：${task}\n说话人说：“${reply}”\n这条回复适合这个情境吗？`,
    options: ["合适", "不合适"],
  },
};

export function fitWording(language: string): (typeof wording)["en"] {
  return wording[/^zh(-|$)/i.test(language) ? "zh" : "en"];
}

/** The pair that a confirmed fool becomes: the fool is its understanding half, and its situation the other. */
export function hardPair(mode: RoundMode, situation: PairContent, fool: Entry): PairContent {
  const { context, prompt_for_generation, reference, phenomenon, language } = situation;
  const kept = { context, prompt_for_generation, reference, phenomenon, language };
  if (mode === "question") {
    return { ...kept, prompt_for_understanding: fool.text, options: fool.options, answer: fool.answer };
  }
  const { question, options } = fitWording(language);
  return {
    ...kept,
    prompt_for_understanding: question(prompt_for_generation ?? "", fool.text),
    options,
    answer: mode === "fitting" ? 0 : 1,
  };
}
