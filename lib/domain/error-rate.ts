import { type Estimate, hasInterval, undefinedBecause } from "@/lib/stats/estimate";
import { proportion } from "@/lib/stats/proportion";
import type { Outcome } from "./round";

export type Tally = Record<Outcome, number>;

export type ErrorRate = Tally & {
  /** Those that the model answered, readably or not. A failed call is missing, and in no rate. */
  attempts: number;
  /** The validated model error rate: confirmed fools over attempts. */
  errorRate: Estimate;
  /** What it would be if people confirmed every fool that awaits them. */
  atMost: number | null;
  triesPerFool: Estimate;
};

export function errorRateOf(tally: Tally): ErrorRate {
  const { confirmed, unverified, overturned, caught, unreadable, failed } = tally;
  const attempts = confirmed + unverified + overturned + caught + unreadable;
  const errorRate = proportion(confirmed, attempts);
  return {
    confirmed,
    unverified,
    overturned,
    caught,
    unreadable,
    failed,
    attempts,
    errorRate,
    atMost: attempts === 0 ? null : (confirmed + unverified) / attempts,
    triesPerFool:
      confirmed > 0 && hasInterval(errorRate)
        ? { value: attempts / confirmed, low: 1 / errorRate.high, high: 1 / errorRate.low }
        : undefinedBecause("noFools"),
  };
}

/** The attempts of one round, phenomenon, writer or model. */
export type Slice = ErrorRate & { id: string; name: string };

export type Breakdowns = Record<"phenomenon" | "writer" | "model", Slice[]>;
