export type PromptKind = "understanding" | "generation" | "judge" | "fit";
export type PromptLanguage = "en" | "zh";

/** Each prompt starts with its own fixed sentence, which nothing that a user writes can precede. */
export const openings: Record<PromptKind, Record<PromptLanguage, string>> = {
  understanding: {
    en: "Read the situation and answer the multiple-choice question.",
    zh: "请阅读情境，回答单项选择题。",
  },
  generation: {
    en: "Read the situation and write what the speaker says next.",
    zh: "请阅读情境，写出说话人接下来说的话。",
  },
  judge: {
    en: "You are a linguist. Score one reply on one criterion, from 1 (worst) to 5 (best).",
    zh: "你是一位语言学家。请按一项标准给一条回复打分，1 分最差，5 分最好。",
  },
  fit: {
    en: "Decide whether a reply fits its situation.",
    zh: "请判断一条回复是否适合它所在的情境。",
  },
};

export function promptLanguage(languageTag: string): PromptLanguage {
  return /^zh(-|$)/i.test(languageTag) ? "zh" : "en";
}

/** Which of the four prompts this is, for stand-ins that play a model. Null for any other text. */
export function recognisePrompt(prompt: string): { kind: PromptKind; language: PromptLanguage } | null {
  for (const kind of ["understanding", "generation", "judge", "fit"] as const) {
    for (const language of ["en", "zh"] as const) {
      if (prompt.startsWith(openings[kind][language])) return { kind, language };
    }
  }
  return null;
}
