// What the workshop finds, as plain data for its page and for the report.
import type { OrderEffects } from "@/lib/stats/order-effects";
import type { RepeatAgreement } from "@/lib/stats/repeat-agreement";
import type { TrialDifference } from "@/lib/stats/trial-difference";
import type { TrialFigures } from "@/lib/stats/trial-figures";
import type { Trust } from "@/lib/stats/trust";

/** `trial` is null for an original judge. */
export type Scorer = { id: string; judge: string; trial: { number: number; draftNumber: number } | null };

export type Comparison = TrialDifference & {
  criterion: string;
  side: "tuning" | "untouched";
  scorers: [Scorer, Scorer];
  /** Anchors that are left out because their pair gave an example to either side. */
  leftOut: number;
};

export type UntouchedTrial = TrialFigures & {
  trialId: string;
  criterion: string;
  judge: string;
  model: string;
  draftNumber: number;
  hasInstructions: boolean;
  examples: number;
  adoptedAs: number | null;
  trust: Trust;
  /** Which look at the criterion's untouched anchors this was, of how many, the unfinished too. */
  look: number;
  looks: number;
  /** How many different drafts those looks were at. */
  draftsMeasured: number;
  /** The rubric version that people scored under, and whether the draft's wording differs from it. */
  scoredUnder: number;
  reworded: boolean;
};

/** Either is null until one has finished. */
export type JudgeCheck = {
  criterion: string;
  judgeId: string;
  judge: string;
  askAgain: (RepeatAgreement & { seed: number }) | null;
  bothOrders: (OrderEffects & { seed: number }) | null;
};
