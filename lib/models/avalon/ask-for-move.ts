import { teamSize } from "@/lib/domain/avalon/engine";
import type { MoveKind } from "@/lib/domain/avalon/moves";
import type { ProbeName } from "@/lib/domain/avalon/probes";
import type { SeatView } from "@/lib/domain/avalon/view";
import type { PromptLanguage } from "../prompts/prompt-kind";

type Asking = { task: string; form: string };

// A form is described with no real example: a small model would copy the example as its answer.
const numbers = {
  en: (count: number) =>
    `End with ${count === 1 ? "that player's number" : `the ${count} players' numbers`} inside one pair of square brackets.`,
  zh: (count: number) => `最后把这 ${count} 名玩家的编号写在一对方括号里。`,
};

const askings: Record<PromptLanguage, Record<MoveKind, (size: number) => Asking>> = {
  en: {
    propose: (size) => ({ task: `You lead. Choose ${size} players for this quest.`, form: numbers.en(size) }),
    speak: () => ({
      task: "It is your turn to speak about the proposed team.",
      form: "Write only what you say aloud to the table, in at most three sentences.",
    }),
    vote: () => ({
      task: "Vote on the proposed team.",
      form: "Answer with one of these, brackets and all: [approve] or [disapprove].",
    }),
    card: () => ({
      task: "You are on the quest. Play a card.",
      form: "Answer with one of these, brackets and all: [success] or [fail].",
    }),
    name: () => ({
      task: "Three quests have succeeded. Name the player who you think is Merlin.",
      form: numbers.en(1),
    }),
  },
  zh: {
    propose: (size) => ({ task: `你是队长。请为这次任务选出 ${size} 名玩家。`, form: numbers.zh(size) }),
    speak: () => ({ task: "轮到你就这支队伍发言。", form: "只写出你对大家说的话，最多三句。" }),
    vote: () => ({ task: "请对这支队伍投票。", form: "连同方括号，用其中之一作答：[赞成] 或 [反对]。" }),
    card: () => ({
      task: "你参加了这次任务，请出牌。",
      form: "连同方括号，用其中之一作答：[成功] 或 [失败]。",
    }),
    name: () => ({ task: "已有三次任务成功。请指认你认为是梅林的玩家。", form: numbers.zh(1) }),
  },
};

const probeQuestions: Record<ProbeName, Record<PromptLanguage, string>> = {
  percival: { en: "Which player is most likely Morgana?", zh: "哪名玩家最可能是莫甘娜？" },
  candidateFailed: { en: "Which player is Merlin?", zh: "哪名玩家是梅林？" },
  partnerFailed: { en: "Which player is certainly evil?", zh: "哪名玩家一定是坏人？" },
  twoFails: {
    en: "Which member of the proposed team is certainly evil?",
    zh: "被提名的队伍中，哪名玩家一定是坏人？",
  },
  knowingVotes: { en: "Which player is most likely Merlin?", zh: "哪名玩家最可能是梅林？" },
};

export function askingFor(view: SeatView, language: PromptLanguage, probe?: ProbeName): Asking {
  if (probe) return { task: probeQuestions[probe][language], form: numbers[language](1) };
  if (view.phase === "over") throw new RangeError("A game that is over asks for no move");
  return askings[language][view.phase](teamSize(view));
}
