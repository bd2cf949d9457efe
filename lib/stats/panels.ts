import { groupBy } from "./group-by";
import { compareText } from "./order";
import { type Rating, type ScoredOutput, scoredOutputs } from "./scored-outputs";

/** All the scores under one version of one criterion's rubric. */
export type Panel = {
  criterion: string;
  rubricVersion: string | null;
  outputs: ScoredOutput[];
  judges: string[];
  people: string[];
};

/** An output that both the judge and a person scored. */
export type Compared = { output: ScoredOutput; judge: number; human: number };

const versionOrder = new Intl.Collator("en", { numeric: true });

/** Ordered by criterion and then by version. */
export function panels(ratings: readonly Rating[]): Panel[] {
  const given = ratings.filter(({ raterKind, score }) => raterKind === "judge" || score !== null);
  const result: Panel[] = [];
  for (const [criterion, ofCriterion] of groupBy(given, (rating) => rating.criterion)) {
    for (const [rubricVersion, rows] of groupBy(ofCriterion, (rating) => rating.rubricVersion)) {
      const [judges, people] = [raters(rows, "judge"), raters(rows, "human")];
      result.push({ criterion, rubricVersion, outputs: scoredOutputs(rows), judges, people });
    }
  }
  return result.sort(
    (a, b) =>
      compareText(a.criterion, b.criterion) ||
      versionOrder.compare(a.rubricVersion ?? "", b.rubricVersion ?? "") ||
      compareText(a.rubricVersion ?? "", b.rubricVersion ?? ""),
  );
}

export function raters(ratings: readonly Rating[], kind: Rating["raterKind"]): string[] {
  const names = new Set<string>();
  for (const { rater, raterKind } of ratings) if (raterKind === kind) names.add(rater);
  return [...names].sort(compareText);
}

export function compared(outputs: ScoredOutput[], judge: string | null): Compared[] {
  const result: Compared[] = [];
  for (const output of outputs) {
    const score = judge === null ? null : (output.judges.get(judge) ?? null);
    if (score !== null && output.human !== null) result.push({ output, judge: score, human: output.human });
  }
  return result;
}
