/** One score for one output on one criterion by one rater. People and judges share the shape. */
export type Rating = {
  outputId: string;
  /** Outputs of one item are resampled together. Null makes the output an item of its own. */
  itemId: string | null;
  system: string | null;
  criterion: string;
  rater: string;
  raterKind: "human" | "judge";
  /** Null where a judge's verdict could not be read. */
  score: number | null;
  /** Scores under different versions of a rubric are never pooled. */
  rubricVersion: string | null;
  /** The chance that the output had of being scored by people. It weighs the inverse. */
  inclusionProbability?: number;
};

export type Scale = { min: number; max: number };

export const defaultScale: Scale = { min: 1, max: 5 };
