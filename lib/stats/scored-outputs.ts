import { groupBy } from "./group-by";
import { ascending } from "./order";

/** The part of a rating that the statistics read. A null score is an unreadable verdict, or a gap. */
export type Rating = {
  outputId: string;
  itemId: string | null;
  criterion: string;
  rater: string;
  raterKind: "human" | "judge";
  score: number | null;
  rubricVersion: string | null;
};

export type ScoredOutput = {
  /** Equal for outputs that are resampled together. */
  item: string;
  /** One score for each person who gave any. */
  humans: number[];
  /** Each judge's mean score, or null where none of its verdicts could be read. */
  judges: Map<string, number | null>;
};

/** Gathers the ratings of one criterion by output. A rater's repeated scores count once, as their mean. */
export function scoredOutputs(ratings: readonly Rating[]): ScoredOutput[] {
  return [...groupBy(ratings, ({ outputId }) => outputId)].map(([outputId, rows]) => {
    const itemId = rows.find((row) => row.itemId !== null)?.itemId;
    return {
      item: itemId === undefined ? `output ${outputId}` : `item ${itemId}`,
      humans: [...scoreByRater(rows, "human").values()].filter((score) => score !== null),
      judges: scoreByRater(rows, "judge"),
    };
  });
}

/** Rounded to 12 places, so that means which are equal on paper tie: (1.1 + 1.3) / 2 and 1.2 differ as floats. */
export function meanScore(scores: number[]): number {
  const sum = scores.toSorted(ascending).reduce((total, score) => total + score, 0);
  return Math.round((sum / scores.length) * 1e12) / 1e12;
}

function scoreByRater(rows: Rating[], kind: Rating["raterKind"]): Map<string, number | null> {
  const result = new Map<string, number | null>();
  const ofKind = rows.filter(({ raterKind }) => raterKind === kind);
  for (const [rater, own] of groupBy(ofKind, (row) => row.rater)) {
    const scores = own.map(({ score }) => score).filter((score) => score !== null);
    result.set(rater, scores.length > 0 ? meanScore(scores) : null);
  }
  return result;
}
