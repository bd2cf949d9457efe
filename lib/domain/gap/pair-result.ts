// What a run made of one pair, and each measure of it. Several samples give one value: a pair is one cluster.
import type { Bounds } from "@/lib/stats/score-test";

export type Status = "pending" | "complete" | "cutOff" | "empty" | "refused" | "failed";

/** `choice` is an index into the pair's own options, and null where none could be read. */
export type Answer = { status: Status; rotation: number; choice: number | null };

/** A score for each criterion that applies to the pair, in the order of its `criteria`. */
export type Scores = (number | null)[];

export type Reply = {
  status: Status;
  scores: Scores;
  anchor?: { inclusionProbability: number; scores: Scores };
};

export type PairResult = {
  /** Its place in its project, which names it. */
  position: number;
  phenomenon: string[];
  language: string;
  options: number;
  key: number | null;
  criteria: string[];
  /** Both in the order of their samples, and empty where the pair or the run lacks that half. */
  answers: Answer[];
  replies: Reply[];
};

export const shareBounds: Bounds = { min: 0, max: 1 };

export function shareOf<T>(items: readonly T[], holds: (item: T) => boolean): number | null {
  let count = 0;
  for (const item of items) if (holds(item)) count++;
  return items.length === 0 ? null : count / items.length;
}

/** `filter` without a copy where nothing is left out, which is nearly always, and for every figure of every pair. */
function only<T>(items: T[], holds: (item: T) => boolean): T[] {
  return items.every(holds) ? items : items.filter(holds);
}

/** An empty or cut-off answer is the model's doing, and counts. A failed or refused call is missing. */
export function answered({ answers }: PairResult): Answer[] {
  return only(answers, ({ status }) => status === "complete" || status === "cutOff" || status === "empty");
}

export function accuracyOf(pair: PairResult): number | null {
  return shareOf(answered(pair), ({ choice }) => choice === pair.key);
}

/** 0 for what guessing would score, and 1 for a right answer. */
export function beyondChance(pair: PairResult): number | null {
  const accuracy = accuracyOf(pair);
  return accuracy === null ? null : (accuracy * pair.options - 1) / (pair.options - 1);
}

/** One low score would already fail a partly scored reply, but counting only those would bias the rate. */
export function isScored(scores: Scores): boolean {
  return scores.length > 0 && !scores.includes(null);
}

export function passes(scores: Scores, passScore: number): boolean {
  return scores.every((score) => score !== null && score >= passScore);
}

export function scoredReplies({ replies }: PairResult): Reply[] {
  return only(replies, ({ status, scores }) => status === "complete" && isScored(scores));
}

export function passRateOf(pair: PairResult, passScore: number): number | null {
  return shareOf(scoredReplies(pair), ({ scores }) => passes(scores, passScore));
}

export function less(first: number | null, second: number | null): number | null {
  return first === null || second === null ? null : first - second;
}

export function gapOf(pair: PairResult, passScore: number): number | null {
  return less(beyondChance(pair), passRateOf(pair, passScore));
}

/** A wrong answer costs most where there are fewest options. */
export function beyondChanceBounds(pairs: readonly PairResult[]): Bounds {
  const min = pairs.reduce(
    (least, { options }) => (options > 1 ? Math.min(least, -1 / (options - 1)) : least),
    0,
  );
  return { min, max: 1 };
}

export function gapBounds(pairs: readonly PairResult[]): Bounds {
  return { min: beyondChanceBounds(pairs).min - 1, max: 1 };
}

/** The measure of each pair that has it. */
export function measured<T>(pairs: readonly T[], measure: (pair: T) => number | null): number[] {
  const values: number[] = [];
  for (const pair of pairs) {
    const value = measure(pair);
    if (value !== null) values.push(value);
  }
  return values;
}

/** Finds what another run made of the same pair. */
export function samePairIn(others: readonly PairResult[]): (pair: PairResult) => PairResult | undefined {
  const byPosition = new Map(others.map((pair) => [pair.position, pair]));
  return ({ position }) => byPosition.get(position);
}
