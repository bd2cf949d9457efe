import type { Rating as Score } from "@/lib/stats/scored-outputs";

export type Rating = Score & { system: string | null };

export type Scale = { min: number; max: number };

export const defaultScale: Scale = { min: 1, max: 5 };

/** The optional columns of a ratings file, by the field that each fills. */
export const factColumns = {
  phenomenon: "phenomenon",
  language: "language",
  replyLength: "reply_length",
  systemFamily: "system_family",
  inclusionProbability: "inclusion_probability",
  raterFamily: "rater_family",
  scoringOrder: "scoring_order",
} as const;

export type RatingFacts = Pick<Rating, keyof typeof factColumns>;
