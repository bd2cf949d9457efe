import { wordsIn } from "./sentences";
import type { MiningLanguage } from "./turn";

/** A turn as the rules and the ranker read it. */
export type Reading = { speaker: string | null; language: MiningLanguage; sentences: string[] };

export const ruleFeature = (id: string): string => `rule:${id}`;
export const screeningFeature = (hidden: boolean): string => (hidden ? "model:yes" : "model:no");

/** Two Chinese characters make about one word. */
function lengthOf({ sentences, language }: Reading): string {
  const words = wordsIn(sentences.join("")).length / (language === "zh" ? 2 : 1);
  return words <= 2 ? "tiny" : words <= 20 ? "short" : words <= 50 ? "medium" : "long";
}

/** Long words, or pairs of characters: a rough stand-in for what a turn is about. */
function topicsOf({ sentences, language }: Reading): string[] {
  const words = wordsIn(sentences.join(""));
  return language === "zh"
    ? words.slice(1).map((word, index) => words[index] + word)
    : words.filter((word) => word.length > 4);
}

/** "去吗？" answered by "去。" or "不去。" */
export function echoes(turn: Reading, previous: Reading): boolean {
  const [opening = ""] = (turn.sentences[0] ?? "").split(/[?!.,;:—]/);
  const words = wordsIn(opening).filter((word) => !"我不没很还了的啊呀呢过".includes(word));
  return (
    words.length > 0 && words.length <= 3 && previous.sentences.join("").includes(` ${words.join(" ")} `)
  );
}

/** What the ranker knows of a turn, besides the rules that found it. */
export function featuresOf(turn: Reading, previous: Reading | null): string[] {
  const features = [
    `language:${turn.language}`,
    `length:${lengthOf(turn)}`,
    `opens:${wordsIn(turn.sentences[0] ?? "")[0] ?? ""}`,
  ];
  if (turn.sentences.at(-1)?.includes("?")) features.push("asks");
  if (!previous) return [...features, "previous:none"];
  const topics = new Set(topicsOf(previous));
  features.push(
    `previous:${lengthOf(previous)}`,
    topicsOf(turn).some((topic) => topics.has(topic)) ? "topic:kept" : "topic:new",
  );
  return turn.speaker && previous.speaker ? [...features, "speakers:known"] : features;
}
