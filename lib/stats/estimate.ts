/** Why a statistic or its interval is missing. Each has a sentence at the message key `stats.<reason>`. */
export type Reason =
  | "noData"
  | "noFools"
  | "noJudge"
  | "noOverlap"
  | "noSecondHuman"
  | "tooFewOutputs"
  | "constantJudge"
  | "constantHumans"
  | "tooFewItems"
  | "tooFewResamples"
  | "notResampled"
  | "unstable"
  | "noSpread"
  | "noAnchors"
  | "tooFewAnchors"
  | "tooFewPairs"
  | "tooFewGames"
  | "noPairs"
  | "sameValues"
  | "noReferences"
  | "notAskedAgain"
  | "noLengths"
  | "sameLengths"
  | "sameExcess"
  | "noFamilies"
  | "noOwnFamily"
  | "noOtherFamily"
  | "noOrder"
  | "oneSample"
  | "ofAllText"
  | "tooFewShared";

/** A statistic with its 95% interval, without one, or undefined. It is never NaN and never a stand-in 0. */
export type Estimate =
  | { value: number; low: number; high: number }
  | { value: number; low: null; high: null; reason: Reason }
  | { value: null; reason: Reason };

export function undefinedBecause(reason: Reason): Estimate {
  return { value: null, reason };
}

export function withoutInterval(value: number, reason: Reason): Estimate {
  return { value, low: null, high: null, reason };
}

export function hasInterval(estimate: Estimate): estimate is { value: number; low: number; high: number } {
  return !("reason" in estimate);
}
