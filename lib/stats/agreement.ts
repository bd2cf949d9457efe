import { bootstrap, constantSide, type TableStatistic } from "./bootstrap";
import { categoryOf, confusion, type Scale } from "./confusion";
import type { Observation } from "./cross-table";
import { type Estimate, type Reason, undefinedBecause } from "./estimate";
import { groupBy } from "./group-by";
import { kappa, kappaLinear, kappaQuadratic } from "./kappa";
import { kendall } from "./kendall";
import { compareText } from "./order";
import { coincidences, ordinalAlpha } from "./ordinal-alpha";
import { pearson } from "./pearson";
import type { Resampling } from "./percentile-interval";
import { meanScore, type Rating, type ScoredOutput, scoredOutputs } from "./scored-outputs";
import { spearman } from "./spearman";

/** How one judge compares with people on one criterion. docs/statistics.md defines each figure. */
export type Agreement = {
  criterion: string;
  rubricVersion: string | null;
  /** Null where only people scored the criterion. */
  judge: string | null;
  /** Outputs with both the judge's score and a person's. */
  n: number;
  /** The items that those outputs belong to. */
  items: number;
  spearman: Estimate;
  kendall: Estimate;
  pearson: Estimate;
  kappa: Estimate;
  kappaLinear: Estimate;
  kappaQuadratic: Estimate;
  humanAlpha: Estimate;
  /** Outputs scored by two or more people. */
  humanAlphaN: number;
  /** People who scored the criterion. */
  humans: number;
  /** Pairs of the judge's score and one person's, over which the kappas are pooled. */
  pairs: number;
  /** Outputs for which none of the judge's verdicts could be read. */
  unscored: number;
  /** Those pairs as `[judge's category][person's category]`, from the scale's lowest. */
  confusion: number[][];
};

export type AgreementOptions = Resampling & { scale: Scale };

type AmongHumans = Pick<Agreement, "humanAlpha" | "humanAlphaN" | "humans">;
type WithJudge = Omit<Agreement, keyof AmongHumans | "criterion" | "rubricVersion">;
type Compared = { item: string; judge: number; humans: number[] };

/** Two outputs correlate at exactly 1 or −1 whatever their scores. */
const minimumOutputs = 3;

const versionOrder = new Intl.Collator("en", { numeric: true });

/** One entry for each criterion, rubric version and judge, in that order. */
export function agreement(ratings: readonly Rating[], options: AgreementOptions): Agreement[] {
  const given = ratings.filter(({ raterKind, score }) => raterKind === "judge" || score !== null);
  const entries: Agreement[] = [];
  for (const [criterion, ofCriterion] of groupBy(given, (rating) => rating.criterion)) {
    for (const [rubricVersion, rows] of groupBy(ofCriterion, (rating) => rating.rubricVersion)) {
      const outputs = scoredOutputs(rows);
      const human = { ...amongHumans(outputs, options), humans: raters(rows, "human").length };
      const judges = raters(rows, "judge");
      for (const judge of judges.length > 0 ? judges : [null]) {
        entries.push({ criterion, rubricVersion, ...withJudge(outputs, judge, options), ...human });
      }
    }
  }
  return entries.sort(
    (a, b) =>
      compareText(a.criterion, b.criterion) ||
      versionOrder.compare(a.rubricVersion ?? "", b.rubricVersion ?? "") ||
      compareText(a.rubricVersion ?? "", b.rubricVersion ?? "") ||
      compareText(a.judge ?? "", b.judge ?? ""),
  );
}

function amongHumans(outputs: ScoredOutput[], options: Resampling): Omit<AmongHumans, "humans"> {
  const shared = outputs.filter(({ humans }) => humans.length >= 2);
  const items = byItem(shared, ({ humans }) => coincidences(humans));
  const tooFew = reasonForCount(shared.length, "noSecondHuman");
  const humanAlpha = tooFew
    ? undefinedBecause(tooFew)
    : bootstrap(
        [items.flatMap((own, item) => own.map((o) => ({ ...o, item })))],
        { ordinalAlpha },
        () => "constantHumans",
        options,
      ).ordinalAlpha;
  return { humanAlpha, humanAlphaN: shared.length };
}

function withJudge(outputs: ScoredOutput[], judge: string | null, options: AgreementOptions): WithJudge {
  const { scale } = options;
  const compared: Compared[] = [];
  let unscored = 0;
  for (const { item, humans, judges } of outputs) {
    const score = judge === null ? undefined : judges.get(judge);
    if (score === null) unscored++;
    else if (score !== undefined && humans.length > 0) compared.push({ item, judge: score, humans });
  }

  const means = byItem(compared, ({ judge, humans }) => [{ x: judge, y: meanScore(humans), weight: 1 }]);
  const pairs = byItem(compared, ({ judge, humans }) =>
    humans.map((human) => ({ x: categoryOf(judge, scale), y: categoryOf(human, scale), weight: 1 })),
  );
  const pooled = pairs.flat();
  const tooFew = reasonForCount(compared.length, judge === null ? "noJudge" : "noOverlap");

  function estimates<Name extends string>(
    items: Observation[][],
    statistics: Record<Name, TableStatistic>,
  ): Record<Name, Estimate> {
    if (!tooFew)
      return bootstrap(
        [items.flatMap((own, item) => own.map((o) => ({ ...o, item })))],
        statistics,
        constantSide,
        options,
      );
    const entries = Object.keys(statistics).map((name) => [name, undefinedBecause(tooFew)]);
    return Object.fromEntries(entries) as Record<Name, Estimate>;
  }

  return {
    judge,
    n: compared.length,
    items: means.length,
    ...estimates(means, { spearman, kendall, pearson }),
    ...estimates(pairs, { kappa, kappaLinear, kappaQuadratic }),
    pairs: pooled.length,
    unscored,
    confusion: confusion(pooled, scale),
  };
}

function raters(ratings: Rating[], kind: Rating["raterKind"]): string[] {
  return [...new Set(ratings.filter(({ raterKind }) => raterKind === kind).map(({ rater }) => rater))];
}

function byItem<T extends { item: string }>(
  outputs: T[],
  observationsOf: (output: T) => Observation[],
): Observation[][] {
  return [...groupBy(outputs, ({ item }) => item).values()].map((group) => group.flatMap(observationsOf));
}

function reasonForCount(outputs: number, whenNone: Reason): Reason | null {
  if (outputs === 0) return whenNone;
  return outputs < minimumOutputs ? "tooFewOutputs" : null;
}
