import type { OptionsOf } from "@/lib/domain/experiments/strategy";
import { aloud } from "./aloud";
import { type Note, type Steps, type Turn, think } from "./steps";

const wording = {
  en: {
    critique:
      "Criticise your draft in two or three sentences. Does it do the task, suit the listener, and say no more than it needs to?",
    revise: "Improve your draft in the light of your criticism.",
  },
  zh: {
    critique: "用两三句话批评你的草稿：它完成任务了吗？适合听话人吗？有没有多余的话？",
    revise: "根据你的自我批评改进草稿。",
  },
};

export function* reflection(turn: Turn, { rounds, thinkingTokens }: OptionsOf<"reflection">): Steps {
  const { critique, revise } = wording[turn.language];
  const thoughts: Note[] = [];
  let said = yield* aloud(turn, "draft", []);
  for (let round = 0; round < rounds && said.status !== "refused"; round++) {
    const draft: Note = { name: "draft", text: said.text };
    const notes = [draft, yield* think(turn, "critique", critique, [draft], thinkingTokens)];
    thoughts.push(...notes);
    said = yield* aloud(turn, "revision", notes, revise);
  }
  return { said, thoughts };
}
