import type { Calibration } from "../calibration/get-calibration";

/** Up to these sizes, fresh figures come too soon for a first step to be worth showing. */
export const large = { pairs: 1000, scoredOutputs: 3000 };

/** An output counts once for each of its criteria. */
export function isLarge({ criteria }: Calibration): boolean {
  return (
    criteria.reduce((sum, { n, humanAlphaN }) => sum + Math.max(n, humanAlphaN), 0) > large.scoredOutputs
  );
}
