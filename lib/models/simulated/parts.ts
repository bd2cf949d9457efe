import { fitWording } from "@/lib/domain/hard-pair";
import { optionLetter } from "@/lib/domain/pair";
import { type StarterPair, starterPairs } from "@/lib/domain/starter/pairs";
import { headings } from "../prompts/compose";
import { fencedReply } from "../prompts/fence";
import type { PromptKind, PromptLanguage } from "../prompts/prompt-kind";
import { latentQuality } from "./latent-quality";
import { gradeOf } from "./starter-replies";

/** The chances of understanding, of giving a fitting reply, and of passing an unfitting one. */
export type Skill = { understands: number; speaksWell: number; isFooled: number };

type Scene = { prompt: string; language: PromptLanguage; skill: Skill; random: () => number };

/** What a round's "does this reply fit?" takes off the chance of understanding. */
const harderBy = 0.15;

const hardToSay = ["irony and rhetoric", "conversational implicature", "humour"];

/** The standard deviation of the judge's error, chosen so that the demo has trusted and untrusted criteria. */
const judgeNoise = new Map([
  ["politeness", 0.2],
  ["coherence", 0.2],
  ["non-redundancy", 0.25],
  ["intent conveyed", 0.25],
  ["presupposition kept", 0.2],
  ["irony aptness", 6],
  ["humour aptness", 1.6],
]);

const wording = {
  en: {
    reply: "This is a simulated reply: the demo's models know only the starter pairs.",
    reasons: "Simulated verdict: no model read this reply.",
    score: "Score: ",
    undecided: "Hard to say.",
    yes: "Yes",
    no: "No",
  },
  zh: {
    reply: "这是一条模拟回复：演示模型只认得入门题目。",
    reasons: "模拟评判：没有任何模型读过这条回复。",
    score: "评分：",
    undecided: "不好说。",
    yes: "合适",
    no: "不合适",
  },
};

/** What a simulated model says to each kind of prompt. */
export const parts: Record<PromptKind, (scene: Scene) => string> = {
  understanding({ prompt, language, skill, random }) {
    const list = prompt.slice(prompt.lastIndexOf(`\n${headings[language].options}\n`));
    const shown = [...list.matchAll(/^[A-Z]\. (.*)$/gm)].map((match) => match[1]);
    const pair = pairIn(prompt);
    const fitKey = pair && keyOfHardItem(pair, prompt);
    const key = pair ? shown.indexOf(fitKey ?? pair.options[pair.answer ?? -1]) : -1;
    if (key < 0) return optionLetter(Math.floor(random() * shown.length));
    if (random() < skill.understands - (fitKey ? harderBy : 0)) return optionLetter(key);
    return optionLetter((key + 1 + Math.floor(random() * (shown.length - 1))) % shown.length);
  },

  generation({ prompt, language, skill, random }) {
    const pair = pairIn(prompt);
    if (!pair) return wording[language].reply;
    const reference = pair.reference[Math.floor(random() * pair.reference.length)];
    if (reference && random() < chanceOfSpeakingWell(pair, skill)) return reference;
    return random() < 0.55 ? pair.weakReplies.middling : pair.weakReplies.unfitting;
  },

  judge({ prompt, language, random }) {
    const { reasons, score, undecided } = wording[language];
    if (random() < 0.015) return `${reasons}\n${undecided}`;
    const criterion = prompt.split(`\n${headings[language].criterion}\n`)[1]?.split("\n")[0] ?? "";
    // Three uniform draws make a bell with a standard deviation of 1/2.
    const noise = (random() + random() + random() - 1.5) * 2 * (judgeNoise.get(criterion) ?? 0.5);
    const verdict = Math.round(latentQuality(fencedReply(prompt) ?? "", criterion) + noise);
    return `${reasons}\n${score}${Math.min(5, Math.max(1, verdict))}`;
  },

  fit({ prompt, language, skill, random }) {
    const chances = { reference: 0.95, middling: 0.65, unfitting: skill.isFooled, unknown: 0.5 };
    const passes = random() < chances[gradeOf(fencedReply(prompt) ?? "") ?? "unknown"];
    return passes ? wording[language].yes : wording[language].no;
  },
};

function pairIn(prompt: string): StarterPair | undefined {
  return starterPairs.find((pair) => prompt.includes(pair.context));
}

function keyOfHardItem({ weakReplies, language }: StarterPair, prompt: string): string | undefined {
  const [fits, doesNotFit] = fitWording(language).options;
  if (prompt.includes(`“${weakReplies.unfitting}”`)) return doesNotFit;
  return prompt.includes(`“${weakReplies.middling}”`) ? fits : undefined;
}

function chanceOfSpeakingWell({ phenomenon }: StarterPair, { speaksWell }: Skill): number {
  if (phenomenon.includes("literal control")) return speaksWell + 0.15;
  return phenomenon.some((name) => hardToSay.includes(name)) ? speaksWell * 0.35 : speaksWell;
}
