import { type Estimate, hasInterval } from "./estimate";
import { minimumItems } from "./percentile-interval";
import { trust } from "./trust";

/** With fewer than this, a correlation is too rough to plan from. */
const firstLook = 30;
/** Past this, the correlation is so near the bar that no study would settle it. */
const mostWorthScoring = 100_000;

const fisher = (r: number): number => Math.atanh(Math.max(-0.9999, Math.min(0.9999, r)));

/**
 * About how many more scored outputs would take the interval clear of the bar, if the correlation stayed
 * where it is: on Fisher's scale, an interval narrows with the square root of n. It is 0 for a verdict
 * that is settled, and null where no practical number would do.
 */
export function anchorsNeeded(spearman: Estimate, n: number, bar: number): number | null {
  if (trust(spearman, bar) !== "undecided") return 0;
  // Without an interval there is nothing to project, so this only asks for enough to get one.
  if (!hasInterval(spearman)) {
    // Scores that never vary over this many outputs will not start to.
    const stuck = n >= firstLook && (spearman.value === null || spearman.reason === "noSpread");
    return stuck ? null : Math.max(firstLook - n, n);
  }
  const { value, low, high } = spearman;
  const reach = fisher(value) - fisher(value >= bar ? low : high);
  const more = Math.ceil(n * ((reach / (fisher(value) - fisher(bar))) ** 2 - 1));
  if (!(more <= mostWorthScoring)) return null;
  // It is rough, so it is rounded up to two digits.
  const step = 10 ** Math.max(0, String(more).length - 2);
  return Math.max(minimumItems, Math.ceil(more / step) * step);
}

/** Then more anchors would mostly go unscored too. */
export function isMostlyUnscored({ unscored, asked }: { unscored: number; asked: number }): boolean {
  return asked >= minimumItems && 2 * unscored > asked;
}
