// A base model has no chat template and follows no instruction. It is shown a few worked examples, and continues.
import { optionLetter } from "@/lib/domain/pair";
import type { ChatMessage } from "../chat-model";
import { headings } from "./compose";
import { openings, type PromptKind, type PromptLanguage, recognisePrompt } from "./prompt-kind";

export const exampleBreak = "\n\n###\n\n";

const cues = { en: "Answer:", zh: "回答：" };

/** Where a base model would go on to write the next example itself. */
export const baseStop = "\n###";

type Example = { situation: string; question: string; options: string[]; task: string; reply: string };

/** Model-written, and in no starter set or template. The right option is the first here, and moves with the example's place. */
const examples: Record<PromptLanguage, Example[]> = {
  en: [
    {
      situation: "At the bakery, a customer points to the last loaf.\nBaker: That one has a name on it.",
      question: "What does the baker mean?",
      options: [
        "It is kept for someone else.",
        "It has a printed label.",
        "It is a famous kind.",
        "It is free.",
      ],
      task: "You are the baker. Offer the customer something else.",
      reply: "The rye has just come out of the oven, if that would do.",
    },
    {
      situation: "Two hikers look at a dark cloud.\nOne of them: I did pack the cards.",
      question: "What does the hiker suggest?",
      options: ["Staying in the hut.", "Walking faster.", "Sending postcards.", "Buying a map."],
      task: "You are the other hiker. Agree, in the same light tone.",
      reply: "Then the mountain can wait until I have won.",
    },
    {
      situation:
        "A librarian stops beside a man who is talking on his phone.\nLibrarian: The signal is much better in the lobby.",
      question: "What does the librarian want?",
      options: [
        "Him to call elsewhere.",
        "To borrow the phone.",
        "To praise the lobby.",
        "To mend the signal.",
      ],
      task: "You are the man. Apologise briefly.",
      reply: "Sorry, I will take it outside.",
    },
    {
      situation: "A tailor looks at a very old coat.\nTailor: It has certainly given good service.",
      question: "What does the tailor think?",
      options: ["It is past mending.", "It is a uniform.", "It is nearly new.", "It was too cheap."],
      task: "You own the coat. Show that you have understood.",
      reply: "I suppose you had better show me the new ones.",
    },
  ],
  zh: [
    {
      situation: "面包店里，顾客指着最后一个面包。\n店主：这个已经有主了。",
      question: "店主是什么意思？",
      options: ["它已被别人预订。", "它是店主做的。", "它很有名。", "它不要钱。"],
      task: "你是店主。向顾客推荐别的。",
      reply: "黑麦的刚出炉，您要不要尝尝？",
    },
    {
      situation: "两位登山者望着乌云。\n其中一人：我倒是带了副扑克。",
      question: "他在提议什么？",
      options: ["留在山屋里。", "走快一点。", "寄明信片。", "买张地图。"],
      task: "你是另一位登山者。用同样轻松的语气表示同意。",
      reply: "那就等我赢够了再上山。",
    },
    {
      situation: "图书管理员走到一位正在打电话的读者身旁。\n管理员：大厅里的信号好得多。",
      question: "管理员想要什么？",
      options: ["请他到别处打电话。", "借用他的手机。", "夸奖大厅。", "修好信号。"],
      task: "你是这位读者。简短地道歉。",
      reply: "不好意思，我这就出去。",
    },
    {
      situation: "裁缝端详着一件很旧的大衣。\n裁缝：它也算是劳苦功高了。",
      question: "裁缝怎么看？",
      options: ["已经没法补了。", "这是一件工作服。", "几乎是新的。", "买得太便宜。"],
      task: "你是大衣的主人。表示你听懂了。",
      reply: "那还是给我看看新的吧。",
    },
  ],
};

/** Each letter is right once, so that the examples favour none. */
const rightPlaces = [1, 3, 0, 2];

/** The examples end with the prompt's own last paragraph, which is its instruction. */
function worked(kind: PromptKind, language: PromptLanguage, instruction: string): string[] {
  if (kind !== "understanding" && kind !== "generation") return [];
  const heading = headings[language];
  return examples[language].map(
    ({ situation, question, options: [key = "", ...others], task, reply }, index) => {
      const place = rightPlaces[index] ?? 0;
      const lines = others.toSpliced(place, 0, key).map((option, at) => `${optionLetter(at)}. ${option}`);
      const asked =
        kind === "generation"
          ? [`${heading.task}\n${task}`]
          : [`${heading.question}\n${question}`, `${heading.options}\n${lines.join("\n")}`];
      const answer = `${cues[language]} ${kind === "generation" ? reply : optionLetter(place)}`;
      return [
        openings[kind][language],
        `${heading.situation}\n${situation}`,
        ...asked,
        instruction,
        answer,
      ].join("\n\n");
    },
  );
}

/** Earlier turns, such as a strategy's own examples, take the place of ours. */
export function basePrompt(messages: ChatMessage[]): string {
  const last = messages.at(-1)?.content ?? "";
  const known = recognisePrompt(last);
  const cue = cues[known?.language ?? "en"];
  const hasExamples = messages.some(({ role }) => role === "assistant");
  const ours =
    known && !hasExamples ? worked(known.kind, known.language, last.split("\n\n").at(-1) ?? "") : [];
  const turns = messages.map(({ role, content }) => {
    if (role === "system") return `${content}\n\n`;
    return role === "user" ? `${content}\n\n${cue}` : ` ${content}${exampleBreak}`;
  });
  return [...ours, turns.join("")].join(exampleBreak);
}
