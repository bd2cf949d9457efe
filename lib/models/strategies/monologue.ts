import type { OptionsOf } from "@/lib/domain/experiments/strategy";
import { aloud } from "./aloud";
import { type Steps, type Turn, think } from "./steps";

const questions = {
  en: "Answer each in a sentence. What do they mean? Who are we to each other? What must my reply do?",
  zh: "每个问题用一句话回答：对方是什么意思？我们彼此是什么关系？我的回复必须做到什么？",
};

export function* monologue(turn: Turn, { thinkingTokens }: OptionsOf<"monologue">): Steps {
  const thoughts = [yield* think(turn, "monologue", questions[turn.language], [], thinkingTokens)];
  return { said: yield* aloud(turn, "reply", thoughts), thoughts };
}
