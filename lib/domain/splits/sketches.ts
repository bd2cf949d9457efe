import type { PairContent } from "../pair";
import { bands, fingerprintOfShingles, shingles } from "../quality/near-duplicate";

/** One pair's fingerprint, and then its shingles in order. A pair with under two words has neither. */
export type Sketch = Int32Array;

/** Many sketches end to end, in memory that threads share, since copying a million would stall the server. */
export type PackedSketches = { numbers: Int32Array; lengths: number[] };

export function packSketches(pairs: PairContent[]): PackedSketches {
  const sketches = pairs.map((pair) => {
    const sorted = Int32Array.from(shingles(pair)).sort();
    return [...fingerprintOfShingles(sorted), ...sorted];
  });
  const lengths = sketches.map(({ length }) => length);
  const numbers = new Int32Array(new SharedArrayBuffer(4 * lengths.reduce((sum, length) => sum + length, 0)));
  let at = 0;
  for (const sketch of sketches) {
    numbers.set(sketch, at);
    at += sketch.length;
  }
  return { numbers, lengths };
}

export function unpackSketches({ numbers, lengths }: PackedSketches): Sketch[] {
  let at = 0;
  return lengths.map((length) => {
    at += length;
    return numbers.subarray(at - length, at);
  });
}

/** The same figure as `resemblance` gives for their pairs. */
export function sketchResemblance(one: Sketch, other: Sketch): number {
  let shared = 0;
  for (let i = bands, j = bands; i < one.length && j < other.length; ) {
    const [a, b] = [one[i] as number, other[j] as number];
    if (a === b) shared++;
    if (a <= b) i++;
    if (b <= a) j++;
  }
  return shared === 0 ? 0 : shared / (one.length + other.length - 2 * bands - shared);
}
