import { type Estimate, hasInterval, withoutInterval } from "./estimate";

/**
 * The first less the second, for independent samples, with an interval built from their own two
 * (MOVER). From Wilson's intervals it is Newcombe's.
 */
export function difference(first: Estimate, second: Estimate): Estimate {
  if (first.value === null) return first;
  if (second.value === null) return second;
  const value = first.value - second.value;
  if (!hasInterval(first)) return withoutInterval(value, first.reason);
  if (!hasInterval(second)) return withoutInterval(value, second.reason);
  return {
    value,
    low: value - Math.hypot(first.value - first.low, second.high - second.value),
    high: value + Math.hypot(first.high - first.value, second.value - second.low),
  };
}
