import { type Estimate, undefinedBecause } from "@/lib/stats/estimate";
import { scoreTest } from "@/lib/stats/score-test";
import type { Tested } from "@/lib/stats/tested";
import { type CorrectedGap, correctedGap } from "./corrected-gap";
import { gapBounds, gapOf, less, measured, type PairResult } from "./pair-result";
import { type PairedGap, pairedGap } from "./paired-gap";

/** All over the same pairs: those on which both the model and people have a gap. */
export type PeoplesGap = {
  gap: PairedGap;
  corrected: CorrectedGap;
  model: Estimate;
  modelLessPeople: Tested;
};

/** `peopleOn` gives a pair with the validators' answers, and the references as its replies. */
export function peoplesGap(
  all: PairResult[],
  peopleOn: (pair: PairResult) => PairResult | undefined,
  passScore: number,
): PeoplesGap {
  const both = all.flatMap((model) => {
    const people = peopleOn(model);
    const difference = less(gapOf(model, passScore), people ? gapOf(people, passScore) : null);
    return people && difference !== null ? [{ model, people, difference }] : [];
  });
  if (both.length === 0) {
    const none = { n: 0, estimate: undefinedBecause("noReferences"), p: null };
    return {
      gap: { ...none, beyondChance: null, passRate: null, tTest: none },
      corrected: { n: 0, estimate: none.estimate, method: "none" },
      model: none.estimate,
      modelLessPeople: none,
    };
  }
  const people = both.map((pair) => pair.people);
  const bounds = gapBounds(people);
  const widest = bounds.max - bounds.min;
  return {
    gap: pairedGap(people, passScore),
    corrected: correctedGap(people, passScore),
    model: scoreTest(
      measured(both, ({ model }) => gapOf(model, passScore)),
      bounds,
    ).estimate,
    modelLessPeople: scoreTest(
      both.map(({ difference }) => difference),
      { min: -widest, max: widest },
    ),
  };
}
