import { groupBy } from "./group-by";
import { compareText } from "./order";
import { seededRandom, shuffled } from "./random";

export type Sampled<T> = { unit: T; stratum: string; inclusionProbability: number };

export type SampleOptions<T> = {
  size: number;
  seed: number | string;
  stratumOf: (unit: T) => string;
  /** Unique and stable, so that the sample does not depend on the order of the units. */
  keyOf: (unit: T) => string;
};

/**
 * A sample in which every unit has the same chance, so that it needs no weights, and each stratum gets
 * its proportional share rounded up or down. Units are lined up by stratum, shuffled within each, and
 * taken at even steps from a random start. The result is shuffled, so a position does not tell a stratum.
 */
export function stratifiedSample<T>(
  units: readonly T[],
  { size, seed, stratumOf, keyOf }: SampleOptions<T>,
): Sampled<T>[] {
  if (!Number.isInteger(size) || size < 0) throw new RangeError(`${size} is not a sample size`);
  const random = seededRandom(seed);
  const taken = Math.min(size, units.length);
  const inclusionProbability = taken / units.length;
  const line = [...groupBy(units, stratumOf)]
    .sort(([a], [b]) => compareText(a, b))
    .flatMap(([stratum, members]) => {
      members.sort((a, b) => compareText(keyOf(a), keyOf(b)));
      return shuffled(members, random).map((unit) => ({ unit, stratum, inclusionProbability }));
    });
  // In whole numbers, each unit is taken for exactly `taken` of the equally likely starts.
  const start = Math.floor(random() * line.length);
  const sample = line.filter((_, index) => (start + index * taken) % line.length < taken);
  return shuffled(sample, random);
}
