import { type Estimate, hasInterval } from "./estimate";
import { mean } from "./mean";
import type { Resampling } from "./percentile-interval";
import { proportion } from "./proportion";

/** The position that won, 1 or 2, in each order of two replies to one item. Null for no verdict. */
export type BothOrders = [number | null, number | null];

export type OrderEffects = { n: number; unread: number; flips: Estimate; firstWins: Estimate };

/** How far a judge's preference follows position. docs/workshop.md defines the figures. */
export function orderEffects(pairs: BothOrders[], options: Resampling = {}): OrderEffects {
  const read = pairs.filter((winners) => !winners.includes(null));
  // The replies changed places, so the same position twice is a different reply each time.
  const flipped = read.filter(([one, other]) => one === other).length;
  const flips = proportion(flipped, read.length);
  const firstShares = read.map((winners) => winners.filter((position) => position === 1).length / 2);
  const result = { n: read.length, unread: pairs.length - read.length, flips };

  const firstWins = mean(firstShares, options);
  if (hasInterval(firstWins) || firstWins.reason !== "noSpread" || !hasInterval(flips)) {
    return { ...result, firstWins };
  }
  // Every pair went the same way, so no resample differs. Only a flip moves the share from a half.
  if (flipped === 0) {
    return { ...result, firstWins: { value: 0.5, low: 0.5 - flips.high / 2, high: 0.5 + flips.high / 2 } };
  }
  return { ...result, firstWins: proportion(firstWins.value === 1 ? flipped : 0, flipped) };
}
