import { type BleuTokens, bleuTokens } from "./bleu-tokens";

/** A reply and at least one reference. */
export type Compared = { candidate: string; references: readonly string[] };

const orders = [1, 2, 3, 4];

function nGrams(tokens: string[], n: number): Map<string, number> {
  const counts = new Map<string, number>();
  for (let end = n; end <= tokens.length; end++) {
    const gram = tokens.slice(end - n, end).join(" ");
    counts.set(gram, (counts.get(gram) ?? 0) + 1);
  }
  return counts;
}

/** An n-gram is credited at most as often as any one reference has it. */
function clippedMatches(candidate: string[], references: string[][], n: number): number {
  const allowed = references.map((reference) => nGrams(reference, n));
  let matches = 0;
  for (const [gram, count] of nGrams(candidate, n)) {
    matches += Math.min(count, Math.max(...allowed.map((counts) => counts.get(gram) ?? 0)));
  }
  return matches;
}

/** Corpus BLEU-4, from 0 to 100, with sacreBLEU's defaults: case kept, and exponential smoothing. */
export function bleu(rows: readonly Compared[], rules: BleuTokens): number {
  const tallies = orders.map((n) => ({ n, matches: 0, grams: 0 }));
  let length = 0;
  let referenceLength = 0;
  for (const row of rows) {
    const candidate = bleuTokens(row.candidate, rules);
    const references = row.references.map((reference) => bleuTokens(reference, rules));
    const distance = (other: number): number => Math.abs(other - candidate.length);
    const [closest = 0] = references
      .map((tokens) => tokens.length)
      .sort((a, b) => distance(a) - distance(b) || a - b);
    length += candidate.length;
    referenceLength += closest;
    for (const tally of tallies) {
      tally.matches += clippedMatches(candidate, references, tally.n);
      tally.grams += Math.max(0, candidate.length - tally.n + 1);
    }
  }
  if (tallies.some(({ grams }) => grams === 0) || tallies.every(({ matches }) => matches === 0)) return 0;

  // Each order with no match is credited half as much as the last such order, starting from half a match.
  let credit = 1;
  let logPrecision = 0;
  for (const { matches, grams } of tallies) {
    if (matches === 0) credit /= 2;
    logPrecision += Math.log((matches || credit) / grams) / orders.length;
  }
  return 100 * Math.exp(logPrecision + Math.min(0, 1 - referenceLength / length));
}
