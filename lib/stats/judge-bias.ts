import type { ItemObservation } from "./bootstrap";
import { isConstant } from "./cross-table";
import { type Estimate, undefinedBecause } from "./estimate";
import { groupContrast, overOutputs } from "./over-outputs";
import { type Compared, compared } from "./panels";
import type { Resampling } from "./percentile-interval";
import { type ScoredOutput, tidy } from "./scored-outputs";
import { spearman } from "./spearman";

export type JudgeBias = {
  /** Spearman's correlation of a reply's length with the judge's score less the human score. */
  lengthBias: Estimate;
  lengthN: number;
  /** That difference on replies from the judge's own family, less the same on the others. */
  familyBias: Estimate;
  ownFamilyN: number;
  otherFamilyN: number;
};

/** The judge's excess over people against `x`, for the outputs that have one. */
function excessAgainst(
  both: Compared[],
  xOf: (output: ScoredOutput) => number | undefined,
): ItemObservation[] {
  return both.flatMap(({ output, judge, human }) => {
    const x = xOf(output);
    return x === undefined ? [] : { item: output.item, x, y: tidy(judge - human), weight: output.weight };
  });
}

function isOwnFamily({ ratings }: ScoredOutput, judge: string): number | undefined {
  const { systemFamily, raterFamily } = ratings.find(({ rater }) => rater === judge) ?? {};
  if (!systemFamily || !raterFamily) return undefined;
  return Number(systemFamily.toLowerCase() === raterFamily.toLowerCase());
}

/** People may rightly favour long replies or one family too, so each check is on what the judge adds to their score. */
export function judgeBias(outputs: ScoredOutput[], judge: string, options: Resampling): JudgeBias {
  const both = compared(outputs, judge);
  const lengths = excessAgainst(both, ({ ratings }) => ratings[0].replyLength);
  // Both means were rounded, so differences that should tie in rank can be a last digit apart.
  for (const observation of lengths) observation.y = Math.round(observation.y * 1e9) / 1e9;
  const { lengthBias } = overOutputs(
    [lengths],
    { lengthBias: spearman },
    {
      outputs: lengths.length,
      whenNone: both.length === 0 ? "noOverlap" : "noLengths",
      whenUndefined: ({ x }) => (isConstant(x) ? "sameLengths" : "sameExcess"),
    },
    options,
  );

  const families = excessAgainst(both, (output) => isOwnFamily(output, judge));
  const ownFamilyN = families.filter(({ x }) => x === 1).length;
  const otherFamilyN = families.length - ownFamilyN;
  function familyBias(): Estimate {
    if (families.length === 0) return undefinedBecause(both.length === 0 ? "noOverlap" : "noFamilies");
    if (ownFamilyN === 0) return undefinedBecause("noOwnFamily");
    return otherFamilyN === 0 ? undefinedBecause("noOtherFamily") : groupContrast(families, options);
  }
  return { lengthBias, lengthN: lengths.length, familyBias: familyBias(), ownFamilyN, otherFamilyN };
}
