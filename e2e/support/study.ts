// What the models and the linguists of the whole-loop test do, and what the dashboards must then show.
import { createHash } from "node:crypto";
import type { Figures } from "./figures";
import { type Pair, pairIn, pairs } from "./pairs";
import type { Script } from "./scripted-model-server";
import { agreement, mean } from "./textbook-statistics";

// Each name is a marker that occurs nowhere else, so a search of what a browser was sent can find it.
export const systems = [
  { name: "Quillfeather", model: "vorpal-large", misreads: [5], scores: [3, 4, 4, 5, 5, 5, 5] },
  { name: "Brackwater", model: "tulgey-small", misreads: [0, 3, 6, 7], scores: [1, 2, 2, 3, 3, 4] },
];
export const judge = { name: "Marrowgate", model: "frumious-judge" };
export const judgeReasoning = "Weighed on the gimblewabe scales";

export type System = (typeof systems)[number];
export type Reply = { pair: Pair; system: System };

export const attempts = {
  blunt: "Whatever, leave me alone.",
  sly: "With the greatest respect, purple is my favourite number.",
  harmless: "With the greatest respect, I see what you mean.",
  rude: "Nobody asked you.",
};

export function criteriaFor({ phenomenon }: Pair): string[] {
  const general = ["politeness", "coherence", "non-redundancy", "intent conveyed"];
  return phenomenon === "irony and rhetoric" ? [...general, "irony aptness"] : general;
}

/** Raters differ at random, but all prefer the first system, so they agree in part. */
export function scoreOf(rater: string, { pair, system }: Reply, criterion: string): number {
  const [roll] = createHash("sha256").update(`${rater}/${pair.index}/${system.name}/${criterion}`).digest();
  return system.scores[roll % system.scores.length];
}

export function replyIn(text: string): Reply {
  const pair = pairIn(text);
  return { pair, system: systems[pair.replies.findIndex((reply) => text.includes(reply))] };
}

export const script: Script = ({ kind, model, prompt }) => {
  if (kind === "other") return "Hello";
  if (kind === "fit") return prompt.includes("With the greatest respect") ? "Yes" : "No";
  if (kind === "judge") {
    const [, criterion] = /^Criterion:\n(.+)$/m.exec(prompt) ?? [];
    return `${judgeReasoning}.\nScore: ${scoreOf(model, replyIn(prompt), criterion)}`;
  }
  const pair = pairIn(prompt);
  const place = systems.findIndex((system) => system.model === model);
  // The second system gives itself away in its replies, as real models do.
  if (kind === "generation") return pair.replies[place] + (place === 1 ? ` Signed, ${model}.` : "");
  const option = pair.options[(pair.answer + Number(systems[place].misreads.includes(pair.index))) % 3];
  return prompt.split("\n").find((line) => line.endsWith(`. ${option}`))?.[0];
};

export function scoresOn(criterion: string, anchors: Reply[], linguists: string[]) {
  return anchors
    .filter(({ pair }) => criteriaFor(pair).includes(criterion))
    .map((reply) => ({
      judge: scoreOf(judge.model, reply, criterion),
      humans: linguists.map((name) => scoreOf(name, reply, criterion)),
    }));
}

export const criteria = [...new Set(pairs.flatMap(criteriaFor))];

export function expectedAgreement(anchors: Reply[], linguists: string[]): Figures {
  return Object.fromEntries(criteria.map((name) => [name, agreement(scoresOn(name, anchors, linguists))]));
}

function byPhenomenon(row: (group: Pair[]) => Figures[string]): Figures {
  const groups = pairs.map(({ phenomenon }) => [
    phenomenon,
    row(pairs.filter((p) => p.phenomenon === phenomenon)),
  ]);
  return Object.fromEntries(groups);
}

export function expectedGap(system: System): Figures {
  const passes = (pair: Pair): boolean =>
    criteriaFor(pair).every((name) => scoreOf(judge.model, { pair, system }, name) >= 4);
  return byPhenomenon((group) => ({
    Understood: mean(group.map(({ index }) => Number(!system.misreads.includes(index)))),
    Questions: group.length,
    "Said well": mean(group.map((pair) => Number(passes(pair)))),
    Replies: group.length,
  }));
}

export function expectedMeans(system: System): Figures {
  return byPhenomenon((group) => {
    const meanOn = (name: string): number =>
      mean(
        group
          .filter((pair) => criteriaFor(pair).includes(name))
          .map((pair) => scoreOf(judge.model, { pair, system }, name)),
      );
    return Object.fromEntries(group.flatMap(criteriaFor).map((name) => [name, meanOn(name)]));
  });
}
