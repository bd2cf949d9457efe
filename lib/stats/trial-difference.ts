import { bootstrap, type TableStatistic } from "./bootstrap";
import { isConstant } from "./cross-table";
import { type Estimate, hasInterval } from "./estimate";
import {
  type FigureName,
  type JudgedOutput,
  minimumOutputs,
  observationsOf,
  type TrialFigures,
  type TrialOptions,
  tooFewForFigures,
  trialFigures,
  trialStatistics,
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

function differenceIn(name: FigureName): TableStatistic {
  return (means, pooled, otherMeans, otherPooled) => {
    const own = trialStatistics[name](means, pooled);
    const other = trialStatistics[name](otherMeans, otherPooled);
    return own === null || other === null ? null : own - other;
  };
}

const differences = {
  spearman: differenceIn("spearman"),
  kappaQuadratic: differenceIn("kappaQuadratic"),
  lean: differenceIn("lean"),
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
  const difference =
    shared.length < minimumOutputs
      ? tooFewForFigures(shared.length)
      : bootstrap(
          [...observationsOf(side(0), options.scale), ...observationsOf(side(1), options.scale)],
          differences,
          (...tables) => (tables.some(({ x }) => isConstant(x)) ? "constantJudge" : "constantHumans"),
          options,
        );
  return { sides: [figures(0), figures(1)], difference, verdict: verdictOn(difference.spearman) };
}
