import { constantSide, countItems, type ItemObservation } from "./bootstrap";
import { lean } from "./closeness";
import { categoryOf, type Scale } from "./confusion";
import type { Estimate } from "./estimate";
import { kappaQuadratic } from "./kappa";
import { overOutputs } from "./over-outputs";
import type { Resampling } from "./percentile-interval";
import { meanScore } from "./scored-outputs";
import { spearman } from "./spearman";

/** An output that people scored. `score` is the judge's, or null where it gave none that could be read. */
export type JudgedOutput = { item: string; weight: number; humans: number[]; score: number | null };

export type TrialOptions = Resampling & { scale: Scale };

export const figureNames = ["spearman", "kappaQuadratic", "lean"] as const;
export type FigureName = (typeof figureNames)[number];

/** How one judge's scores compare with people's. docs/workshop.md defines each figure. */
export type TrialFigures = Record<FigureName, Estimate> & { n: number; items: number; unscored: number };

/** The judge's score beside the people's mean, and then beside each person's score. */
export function observationsOf(
  outputs: JudgedOutput[],
  scale: Scale,
): [ItemObservation[], ItemObservation[]] {
  const scored = outputs.flatMap(({ score, ...output }) => (score === null ? [] : { ...output, x: score }));
  return [
    scored.map(({ item, weight, x, humans }) => ({ item, weight, x, y: meanScore(humans) })),
    scored.flatMap(({ item, weight, x, humans }) =>
      humans.map((human) => ({ item, weight, x: categoryOf(x, scale), y: categoryOf(human, scale) })),
    ),
  ];
}

/** Resampled as the calibration's figures are, so that the same scores get the same interval on both pages. */
export function trialFigures(outputs: JudgedOutput[], options: TrialOptions): TrialFigures {
  const [means, pooled] = observationsOf(outputs, options.scale);
  const basis = { outputs: means.length, whenNone: "noOverlap", whenUndefined: constantSide } as const;
  return {
    n: means.length,
    items: countItems([means]),
    unscored: outputs.length - means.length,
    ...overOutputs([means], { spearman, lean }, basis, options),
    ...overOutputs([pooled], { kappaQuadratic }, basis, options),
  };
}
