import type { Scale } from "./confusion";
import { type HumanAgreement, humanAgreement } from "./human-agreement";
import { type HumanCeiling, humanCeiling } from "./human-ceiling";
import { type JudgeAgreement, judgeAgreement } from "./judge-agreement";
import { type Panel, panels } from "./panels";
import type { Resampling } from "./percentile-interval";
import type { Rating } from "./scored-outputs";

/** How one judge compares with people on one criterion. docs/calibration.md defines each figure. */
export type Agreement = JudgeAgreement &
  HumanAgreement &
  HumanCeiling & {
    criterion: string;
    rubricVersion: string | null;
    /** Null where only people scored the criterion. */
    judge: string | null;
    /** People who scored the criterion. */
    humans: number;
  };

export type AgreementOptions = Resampling & { scale: Scale };

/** One entry for each criterion, rubric version and judge, in that order. */
export function agreement(ratings: readonly Rating[], options: AgreementOptions): Agreement[] {
  return panels(ratings).flatMap((panel) => agreementIn(panel, options));
}

/** One entry for each of the panel's judges, or just one where it has none. */
export function agreementIn(panel: Panel, options: AgreementOptions): Agreement[] {
  const { criterion, rubricVersion, outputs, judges, people } = panel;
  const amongHumans = humanAgreement(outputs, options);
  return (judges.length > 0 ? judges : [null]).map((judge) => ({
    criterion,
    rubricVersion,
    judge,
    ...judgeAgreement(outputs, judge, options),
    ...amongHumans,
    humans: people.length,
    ...humanCeiling(outputs, { judge }, options),
  }));
}
