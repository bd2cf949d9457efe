import { binomialCdf } from "./distributions";

/** The exact two-sided p-value, from the two counts of pairs whose outcomes differ. */
export function mcNemar(firstOnly: number, secondOnly: number): number {
  return Math.min(1, 2 * binomialCdf(Math.min(firstOnly, secondOnly), firstOnly + secondOnly, 0.5));
}
