import { type Estimate, hasInterval, undefinedBecause, withoutInterval } from "./estimate";
import { proportion } from "./proportion";
import { average, leastPairs } from "./tested";

/** Classes count from 0. A null choice misses its key, and is no class of its own. */
export type Classified = { key: number; choice: number | null };

type Counts = { hits: Float64Array; mentions: Float64Array };

/** A cluster weighs 1 in all, however many answers it has. */
function add({ hits, mentions }: Counts, cluster: readonly Classified[], sign: 1 | -1): void {
  const weight = sign / cluster.length;
  for (const { key, choice } of cluster) {
    mentions[key] = (mentions[key] ?? 0) + weight;
    if (choice !== null) mentions[choice] = (mentions[choice] ?? 0) + weight;
    if (choice === key) hits[key] = (hits[key] ?? 0) + weight;
  }
}

function meanF1({ hits, mentions }: Counts): number {
  let [sum, classes] = [0, 0];
  for (const [index, mentioned] of mentions.entries()) {
    if (mentioned < 1e-9) continue;
    sum += (2 * (hits[index] ?? 0)) / mentioned;
    classes++;
  }
  return Math.min(1, Math.max(0, sum / classes));
}

/**
 * The mean F1 over the classes that occur as a key or a choice. Its interval is Wilson's, at the number
 * of trials that would give the jackknife's variance, and never more trials than there are clusters.
 */
export function macroF1(clusters: readonly (readonly Classified[])[]): Estimate {
  const n = clusters.length;
  if (n === 0) return undefinedBecause("noData");
  const size = clusters.flat().reduce((most, { key, choice }) => Math.max(most, key, choice ?? 0), 0) + 1;
  const counts = { hits: new Float64Array(size), mentions: new Float64Array(size) };
  for (const cluster of clusters) add(counts, cluster, 1);
  const value = meanF1(counts);
  if (n < leastPairs) return withoutInterval(value, "tooFewPairs");

  const leftOut = clusters.map((cluster) => {
    add(counts, cluster, -1);
    const without = meanF1(counts);
    add(counts, cluster, 1);
    return without;
  });
  const centre = average(leftOut);
  const variance = (n - 1) * average(leftOut.map((each) => (each - centre) ** 2));
  const trials = variance < 1e-15 ? n : Math.min(n, (value * (1 - value)) / variance);
  const share = proportion(value * trials, trials);
  return hasInterval(share) ? { ...share, value } : withoutInterval(value, "unstable");
}
