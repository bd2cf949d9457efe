import { constantSide, countItems, type ItemObservation, type TableStatistic } from "./bootstrap";
import { exact, lean, withinOne } from "./closeness";
import { categoryOf, confusion, type Scale } from "./confusion";
import { type Estimate, undefinedBecause } from "./estimate";
import { kappa, kappaLinear, kappaQuadratic } from "./kappa";
import { kendall } from "./kendall";
import { overOutputs } from "./over-outputs";
import { type Compared, compared } from "./panels";
import { pearson } from "./pearson";
import type { Resampling } from "./percentile-interval";
import { proportion } from "./proportion";
import type { ScoredOutput } from "./scored-outputs";
import { spearman } from "./spearman";

const ofMeans = { spearman, kendall, pearson, lean };
const ofPairs = { kappa, kappaLinear, kappaQuadratic, exact, withinOne };

export type JudgeAgreement = Record<keyof typeof ofMeans | keyof typeof ofPairs, Estimate> & {
  /** Outputs with both the judge's score and a person's. */
  n: number;
  /** The items that those outputs belong to. */
  items: number;
  /** Pairs of the judge's score and one person's, over which the kappas are pooled. */
  pairs: number;
  /** Outputs that the judge was asked about, and of those the ones for which no verdict could be read. */
  asked: number;
  unscored: number;
  unscoredRate: Estimate;
  /** The pairs as `[judge's category][person's category]`, from the scale's lowest. They are not weighted. */
  confusion: number[][];
};

function meansOf(both: Compared[]): ItemObservation[] {
  return both.map(({ output: { item, weight }, judge, human }) => ({ item, x: judge, y: human, weight }));
}

function estimates<Name extends string>(
  list: ItemObservation[],
  statistics: Record<Name, TableStatistic>,
  { outputs, judge }: { outputs: number; judge: string | null },
  options: Resampling,
): Record<Name, Estimate> {
  const whenNone = judge === null ? "noJudge" : "noOverlap";
  return overOutputs([list], statistics, { outputs, whenNone, whenUndefined: constantSide }, options);
}

/** Just the figure that trust rests on. It equals that of `judgeAgreement`, interval and all. */
export function judgeSpearman(outputs: ScoredOutput[], judge: string, options: Resampling): Estimate {
  const means = meansOf(compared(outputs, judge));
  return estimates(means, { spearman }, { outputs: means.length, judge }, options).spearman;
}

export function judgeAgreement(
  outputs: ScoredOutput[],
  judge: string | null,
  options: Resampling & { scale: Scale },
): JudgeAgreement {
  const { scale } = options;
  const both = compared(outputs, judge);
  const means = meansOf(both);
  const pairs: ItemObservation[] = [];
  for (const { output, judge: score } of both) {
    const { item, weight, humans } = output;
    for (const human of humans)
      pairs.push({ item, x: categoryOf(score, scale), y: categoryOf(human, scale), weight });
  }
  const asked = judge === null ? [] : outputs.filter(({ judges }) => judges.has(judge));
  const unscored = asked.filter(({ judges }) => judges.get(judge ?? "") === null).length;
  const basis = { outputs: both.length, judge };
  return {
    n: both.length,
    items: countItems([means]),
    ...estimates(means, ofMeans, basis, options),
    ...estimates(pairs, ofPairs, basis, options),
    pairs: pairs.length,
    asked: asked.length,
    unscored,
    unscoredRate: judge === null ? undefinedBecause("noJudge") : proportion(unscored, asked.length),
    confusion: confusion(pairs, scale),
  };
}
