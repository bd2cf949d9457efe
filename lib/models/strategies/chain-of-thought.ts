import { aloud } from "./aloud";
import { type Steps, type Turn, think } from "./steps";

const question = { en: "Think step by step about what you should do.", zh: "一步一步想清楚你该怎么做。" };

/** The baseline that ReCon is measured against: one private thought, and then the answer. */
export function* chainOfThought(turn: Turn, thinkingTokens: number): Steps {
  const thoughts = [yield* think(turn, "monologue", question[turn.language], [], thinkingTokens)];
  return { said: yield* aloud(turn, "reply", thoughts), thoughts };
}
