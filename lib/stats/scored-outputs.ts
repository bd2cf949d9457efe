import { ascending } from "./order";

/** What may be known of an output besides its scores. Each is needed only by the figure that reads it. */
export type OutputFacts = {
  system?: string | null;
  phenomenon?: string[];
  language?: string;
  replyLength?: number;
  systemFamily?: string;
  /** The chance that the output had of being scored by people. It weighs the inverse. */
  inclusionProbability?: number;
};

/** One score for one output on one criterion by one rater. People and judges share the shape. */
export type Rating = OutputFacts & {
  outputId: string;
  /** Outputs of one item are resampled together. Null makes the output an item of its own. */
  itemId: string | null;
  criterion: string;
  rater: string;
  raterKind: "human" | "judge";
  /** Null where a judge's verdict could not be read. */
  score: number | null;
  /** Scores under different versions of a rubric are never pooled. */
  rubricVersion: string | null;
  raterFamily?: string;
  /** It rises as the rater works. */
  scoringOrder?: number;
};

export type ScoredOutput = {
  /** Equal for outputs that are resampled together. */
  item: string;
  /** The inverse of its inclusion probability, scaled so that the outputs that people scored average 1. */
  weight: number;
  /** Never empty. All give the same facts of the output. */
  ratings: [Rating, ...Rating[]];
  /** The people who scored it, and in the same order their scores. */
  people: string[];
  humans: number[];
  /** The mean of those scores. */
  human: number | null;
  /** Each judge's mean score, or null where none of its verdicts could be read. */
  judges: Map<string, number | null>;
};

/** Gathers the ratings of one criterion by output. A rater's repeated scores count once, as their mean. */
export function scoredOutputs(ratings: readonly Rating[]): ScoredOutput[] {
  const byOutput = new Map<string, ScoredOutput["ratings"]>();
  for (const rating of ratings) {
    if (!byOutput.get(rating.outputId)?.push(rating)) byOutput.set(rating.outputId, [rating]);
  }
  const outputs = [...byOutput.values()].map(scoredOutput);
  const weights = Float64Array.from(
    outputs.filter(({ human }) => human !== null).map(({ weight }) => weight),
  ).sort();
  const usual =
    weights[0] === weights.at(-1) ? (weights[0] ?? 1) : weights.reduce((a, b) => a + b) / weights.length;
  for (const output of outputs) output.weight /= usual;
  return outputs;
}

function scoredOutput(ratings: ScoredOutput["ratings"]): ScoredOutput {
  const people: string[] = [];
  const humans: number[] = [];
  const judges = new Map<string, number | null>();
  for (const { rater, raterKind } of ratings) {
    if (raterKind === "judge" ? judges.has(rater) : people.includes(rater)) continue;
    const own = scoresBy(ratings, rater, raterKind);
    if (raterKind === "judge") judges.set(rater, own.length > 0 ? meanScore(own) : null);
    else if (own.length > 0) {
      people.push(rater);
      humans.push(meanScore(own));
    }
  }
  const [{ outputId, inclusionProbability = 1 }] = ratings;
  const itemId = ratings.find((rating) => rating.itemId !== null)?.itemId;
  const item = itemId === undefined ? `output ${outputId}` : `item ${itemId}`;
  const human = humans.length > 0 ? meanScore(humans) : null;
  return { item, weight: 1 / inclusionProbability, ratings, people, humans, human, judges };
}

export function scoresBy(ratings: Rating[], rater: string, kind: Rating["raterKind"]): number[] {
  const scores: number[] = [];
  for (const rating of ratings) {
    if (rating.rater === rater && rating.raterKind === kind && rating.score !== null)
      scores.push(rating.score);
  }
  return scores;
}

/** To 12 places, so that values which are equal on paper tie: (1.1 + 1.3) / 2 and 1.2 differ as floats. */
export function tidy(value: number): number {
  return Math.round(value * 1e12) / 1e12 + 0;
}

export function meanScore(scores: number[]): number {
  // Whole numbers add up alike in any order.
  const ordered = scores.length < 3 || scores.every(Number.isInteger) ? scores : scores.toSorted(ascending);
  let sum = 0;
  for (const score of ordered) sum += score;
  return tidy(sum / scores.length);
}

/** The mean score of everyone but the person at `index`. */
export function othersScore(humans: number[], index: number): number {
  return meanScore(humans.filter((_, other) => other !== index));
}
