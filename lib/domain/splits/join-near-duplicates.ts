import { bands, nearDuplicateFrom } from "../quality/near-duplicate";
import type { Components } from "./components";
import { type Sketch, sketchResemblance } from "./sketches";

/** Up to so many pairs, all are compared with all, and no near-duplicate can be missed. */
export const comparedInFull = 2000;
/** A shared instruction can put most pairs in one bucket, so each is compared with no more than this. */
const neighbours = 32;

/** Those that share a band's key, ordered by the following bands, so that the most alike come together. */
function* bucketsOf(sketches: Sketch[], items: number[], band: number): Generator<number[]> {
  const keys = Int32Array.from(sketches, (sketch) => sketch[band] ?? 0);
  const keyOf = (item: number, step: number): number => sketches[item]?.[(band + step) % bands] ?? 0;
  const sorted = items.toSorted((one, other) => {
    let difference = (keys[one] as number) - (keys[other] as number);
    for (let step = 1; difference === 0 && step < bands; step++)
      difference = keyOf(one, step) - keyOf(other, step);
    return difference;
  });
  for (let start = 0, end = 1; start < sorted.length; start = end++) {
    while (end < sorted.length && keys[sorted[end] as number] === keys[sorted[start] as number]) end++;
    if (end - start > 1) yield sorted.slice(start, end);
  }
}

/** Returns how many pairs were not compared with all that they might have been near-duplicates of. */
export function joinNearDuplicates(sketches: Sketch[], components: Components): number {
  function compare(bucket: number[], reach: number): void {
    for (const [place, one] of bucket.entries()) {
      for (let before = Math.max(0, place - reach); before < place; before++) {
        const other = bucket[before] as number;
        if (components.rootOf(one) === components.rootOf(other)) continue;
        if (sketchResemblance(sketches[one] as Sketch, sketches[other] as Sketch) >= nearDuplicateFrom) {
          components.join(one, other, "nearDuplicate");
        }
      }
    }
  }

  const items = sketches.flatMap(({ length }, item) => (length > 0 ? item : []));
  if (items.length <= comparedInFull) {
    compare(items, items.length);
    return 0;
  }
  const crowds: number[][] = [];
  for (let band = 0; band < bands; band++) {
    for (const bucket of bucketsOf(sketches, items, band)) {
      compare(bucket, neighbours);
      if (bucket.length > neighbours + 1) crowds.push(bucket);
    }
  }
  const crowded = new Uint8Array(sketches.length);
  for (const bucket of crowds) {
    const root = components.rootOf(bucket[0] as number);
    if (bucket.some((item) => components.rootOf(item) !== root)) for (const item of bucket) crowded[item] = 1;
  }
  return crowded.reduce((sum, is) => sum + is, 0);
}
