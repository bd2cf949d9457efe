import type { TableStatistic } from "./bootstrap";
import { lean } from "./closeness";
import { type CrossTable, isConstant } from "./cross-table";
import { type Estimate, hasInterval } from "./estimate";
import { kappaQuadratic } from "./kappa";
import { overOutputs } from "./over-outputs";
import { tidy } from "./scored-outputs";
import { spearman } from "./spearman";
import {
  type FigureName,
  type JudgedOutput,
  observationsOf,
  type TrialFigures,
  type TrialOptions,
  trialFigures,
} from "./trial-figures";

/** An output that two judges, or one judge under two prompts, were both asked about. */
export type TwiceJudged = Omit<JudgedOutput, "score"> & { scores: [number | null, number | null] };

export type TrialDifference = {
  /** Over the outputs that both scored, but for `unscored`, which is each side's own. */
  sides: [TrialFigures, TrialFigures];
  /** The first side's less the second's. */
  difference: Record<FigureName, Estimate>;
  /** Of the first side, by Spearman's difference alone. */
  verdict: "better" | "worse" | "notShown";
};

function excess(statistic: TableStatistic, own: CrossTable, other: CrossTable): number | null {
  const [a, b] = [statistic(own), statistic(other)];
  return a === null || b === null ? null : tidy(a - b);
}

/** Each gets the tables of `observationsOf` for the first side, and then for the second. */
const differences: Record<FigureName, TableStatistic> = {
  spearman: (own, _, other) => excess(spearman, own, other),
  kappaQuadratic: (_, own, __, other) => excess(kappaQuadratic, own, other),
  lean: (own, _, other) => excess(lean, own, other),
};

function verdictOn(difference: Estimate): TrialDifference["verdict"] {
  if (!hasInterval(difference)) return "notShown";
  if (difference.low > 0) return "better";
  return difference.high < 0 ? "worse" : "notShown";
}

/** Both sides share each resample, so what makes an item hard for both cancels out. */
export function trialDifference(outputs: TwiceJudged[], options: TrialOptions): TrialDifference {
  const shared = outputs.filter(({ scores }) => !scores.includes(null));
  const side = (index: 0 | 1): JudgedOutput[] =>
    shared.map(({ scores, ...output }) => ({ ...output, score: scores[index] }));
  const figures = (index: 0 | 1): TrialFigures => ({
    ...trialFigures(side(index), options),
    unscored: outputs.filter(({ scores }) => scores[index] === null).length,
  });
  const difference = overOutputs(
    [...observationsOf(side(0), options.scale), ...observationsOf(side(1), options.scale)],
    differences,
    {
      outputs: shared.length,
      whenNone: "noOverlap",
      whenUndefined: (...tables) =>
        tables.some(({ x }) => isConstant(x)) ? "constantJudge" : "constantHumans",
    },
    options,
  );
  return { sides: [figures(0), figures(1)], difference, verdict: verdictOn(difference.spearman) };
}
