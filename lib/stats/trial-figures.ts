import { bootstrap, constantSide, countItems, type ItemObservation } from "./bootstrap";
import { categoryOf, type Scale } from "./confusion";
import type { CrossTable } from "./cross-table";
import { type Estimate, undefinedBecause } from "./estimate";
import { kappaQuadratic } from "./kappa";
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

/** Two outputs correlate at exactly 1 or −1 whatever their scores. */
export const minimumOutputs = 3;

function meanExcess({ x, y, counts, total }: CrossTable): number {
  const excess = (cell: number): number =>
    (x.values[x.levelOfCell[cell] ?? 0] ?? 0) - (y.values[y.levelOfCell[cell] ?? 0] ?? 0);
  return counts.reduce((sum, count, cell) => sum + count * excess(cell), 0) / total;
}

/** Each figure, from the tables of the two lists that `observationsOf` gives. */
export const trialStatistics: Record<FigureName, (means: CrossTable, pooled: CrossTable) => number | null> = {
  spearman,
  kappaQuadratic: (_, pooled) => kappaQuadratic(pooled),
  lean: meanExcess,
};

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

export function tooFewForFigures(n: number): Record<FigureName, Estimate> {
  const missing = undefinedBecause(n === 0 ? "noOverlap" : "tooFewOutputs");
  return { spearman: missing, kappaQuadratic: missing, lean: missing };
}

export function trialFigures(outputs: JudgedOutput[], options: TrialOptions): TrialFigures {
  const lists = observationsOf(outputs, options.scale);
  const n = lists[0].length;
  return {
    n,
    items: countItems(lists),
    unscored: outputs.length - n,
    ...(n < minimumOutputs ? tooFewForFigures(n) : bootstrap(lists, trialStatistics, constantSide, options)),
  };
}
