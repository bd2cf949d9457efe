import { type Agreement, type AgreementOptions, agreementIn } from "./agreement";
import { type AltTest, altTest } from "./alt-test";
import { anchorsNeeded, isMostlyUnscored } from "./anchors-needed";
import { type JudgeBias, judgeBias } from "./judge-bias";
import { type Panel, panels } from "./panels";
import { type RepeatedVerdicts, repeatedVerdicts } from "./repeated-verdicts";
import type { Rating } from "./scored-outputs";
import { type Facet, panelsBy } from "./slices";
import { type Trust, trust } from "./trust";

export type CalibrationOptions = AgreementOptions & { bar: number; epsilon?: number };

export type CalibrationRow = Agreement & {
  /** Null where the intervals were not asked for. */
  trust: Trust | null;
  /** About how many more anchors would settle an undecided verdict. Null where no practical number would. */
  anchorsNeeded: number | null;
  /** Outputs that the judge was asked about and no person has scored. */
  awaiting: number;
};

export type JudgeChecks = JudgeBias & RepeatedVerdicts & { altTest: AltTest };

/** `checks` is null where only people scored the criterion. */
export type CheckedRow = CalibrationRow & { checks: JudgeChecks | null };

export type SliceRow = CalibrationRow & { facet: Facet; value: string };

/** Whether the judge could replace a person, with every criterion's outputs taken together. */
export type PooledAltTest = AltTest & { judge: string };

function verdictsIn(panel: Panel, options: CalibrationOptions): CalibrationRow[] {
  const decides = options.resamples !== 0;
  return agreementIn(panel, options).map((row) => ({
    ...row,
    trust: decides ? trust(row.spearman, options.bar) : null,
    anchorsNeeded:
      decides && row.judge !== null && !isMostlyUnscored(row)
        ? anchorsNeeded(row.spearman, row.n, options.bar)
        : null,
    awaiting: panel.outputs.filter(({ human, judges }) => human === null && judges.has(row.judge ?? ""))
      .length,
  }));
}

function checksIn({ outputs }: Panel, judge: string, options: CalibrationOptions): JudgeChecks {
  return {
    altTest: altTest(outputs, judge, options.epsilon),
    ...judgeBias(outputs, judge, options),
    ...repeatedVerdicts(outputs, judge, options),
  };
}

/** Every figure for each criterion, rubric version and judge. */
export function calibration(
  ratings: Rating[],
  options: CalibrationOptions,
): { criteria: CheckedRow[]; altTests: PooledAltTest[] } {
  const all = panels(ratings);
  const criteria = all.flatMap((panel) =>
    verdictsIn(panel, options).map((row) => ({
      ...row,
      checks: row.judge === null ? null : checksIn(panel, row.judge, options),
    })),
  );
  const judges = [...new Set(all.flatMap((panel) => panel.judges))].sort();
  const altTests = judges.flatMap((judge) => {
    const own = all.filter((panel) => panel.judges.includes(judge));
    // Two versions of one rubric are never pooled, and one criterion alone is tested already.
    if (own.length < 2 || new Set(own.map(({ criterion }) => criterion)).size < own.length) return [];
    return {
      judge,
      ...altTest(
        own.flatMap(({ outputs }) => outputs),
        judge,
        options.epsilon,
      ),
    };
  });
  return { criteria, altTests };
}

/** The same agreement figures within each value of each facet. */
export function calibrationBy(
  ratings: Rating[],
  by: readonly Facet[],
  options: CalibrationOptions,
): SliceRow[] {
  return panelsBy(ratings, by).flatMap(({ facet, value, ...panel }) =>
    verdictsIn(panel, options).map((row) => ({ facet, value, ...row })),
  );
}
