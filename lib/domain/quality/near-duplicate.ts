import type { PairContent } from "../pair";
import { textOf, wordsOf } from "./words";

/** From this resemblance on, one pair is a near-duplicate of another. */
export const nearDuplicateFrom = 0.6;

/** Two pairs that resemble each other by 0.6 share a band 99% of the time, and unrelated ones almost never. */
export const bands = 20;
const hashesPerBand = 3;

/** MurmurHash3's finaliser. Fingerprints are stored, so none of this file's hashing may change. */
function mix(value: number): number {
  let hash = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}

function hashOf(word: string): number {
  let hash = 0;
  for (let index = 0; index < word.length; index++) hash = mix(hash + word.charCodeAt(index));
  return hash;
}

/** Each two neighbouring words, hashed. */
export function shingles(pair: PairContent): Set<number> {
  const words = wordsOf(textOf(pair)).map(hashOf);
  return new Set(words.slice(1).map((word, index) => mix(word + Math.imul(31, words[index] ?? 0))));
}

/** The Jaccard index of the two pairs' neighbouring words, from 0 to 1. */
export function resemblance(one: PairContent, other: PairContent): number {
  const [ours, theirs] = [shingles(one), shingles(other)];
  const shared = [...ours].filter((shingle) => theirs.has(shingle)).length;
  return shared === 0 ? 0 : shared / (ours.size + theirs.size - shared);
}

export function fingerprintOf(pair: PairContent): number[] {
  return fingerprintOfShingles(Int32Array.from(shingles(pair)));
}

/** MinHash in bands, so that an index finds the few pairs worth comparing. */
export function fingerprintOfShingles(all: Int32Array): number[] {
  if (all.length === 0) return [];
  return Array.from({ length: bands }, (_, band) => {
    let key = band;
    for (let row = 0; row < hashesPerBand; row++) {
      const salt = mix(band * hashesPerBand + row + 1);
      let least = 2 ** 31 - 1;
      for (const shingle of all) least = Math.min(least, mix(shingle ^ salt));
      key = mix(key ^ least);
    }
    return key;
  });
}
