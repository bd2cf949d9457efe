import { promptLanguage } from "@/lib/models/prompts/prompt-kind";
import type { CallResult } from "../runs/cached-call";
import { simulatedReply } from "./simulated-reply";

/** Model-written: a question, a hint in answer, what it means, its literal reading, and a hint that does the same. */
const hints = {
  en: [
    [
      "Did you enjoy my play?",
      "The seats were very comfortable.",
      "The play was poor",
      "The seats were the best part of a fine play",
      "The interval was well timed.",
    ],
    [
      "Shall we walk to the station?",
      "These shoes are brand new.",
      "Walking would hurt",
      "The shoes deserve a compliment",
      "My suitcase weighs a ton.",
    ],
    [
      "Another slice of cake?",
      "My dentist already knows me by name.",
      "No more cake, thanks",
      "The dentist is a friend",
      "I have only just had lunch.",
    ],
    [
      "Is the new manager any good?",
      "He is always on time.",
      "He manages badly",
      "Punctuality makes him excellent",
      "His desk is very tidy.",
    ],
    [
      "Can I borrow your bicycle?",
      "I still miss my last umbrella.",
      "You never return things",
      "Rain is expected",
      "How is my ladder doing?",
    ],
    [
      "Are you coming to the party?",
      "Do fish swim?",
      "Of course, yes",
      "A biology lesson is wanted",
      "Try and stop me.",
    ],
  ],
  zh: [
    ["我写的小说怎么样？", "封面挺好看的。", "小说写得不好", "封面比内容更重要", "纸张摸着真不错。"],
    ["再坐一会儿吧？", "末班车可不等人。", "现在得走了", "司机脾气不好", "明天还得早起呢。"],
  ],
};

const wording = {
  en: {
    speakers: ["A: ", "B: "],
    question: "What does B mean?",
    others: ["B did not hear", "B changes the subject"],
    task: "As B, give another hint.",
    trap: "Simulated draft: it was written in advance, and aims at nothing.",
  },
  zh: {
    speakers: ["甲：", "乙："],
    question: "乙是什么意思？",
    others: ["乙没听清", "乙想换话题"],
    task: "请以乙的身份换一种暗示。",
    trap: "模拟草稿：内容是事先写好的，并不针对任何现象。",
  },
};

/** What a demo's attacker writes. It reads nothing, so it soon repeats itself, and every seventh draft is no pair. */
export function simulatedDraft(number: number, languageTag: string): CallResult {
  const language = promptLanguage(languageTag);
  const { speakers, question, others, task, trap } = wording[language];
  if (number % 7 === 0) return simulatedReply(trap);
  const [asked, hint, meaning, literal, reply] = hints[language][number % hints[language].length] ?? [];
  const situation = `${speakers[0]}${asked}\n${speakers[1]}${hint}`;
  return simulatedReply(
    JSON.stringify({ situation, question, meaning, distractors: [literal, ...others], task, reply, trap }),
  );
}
