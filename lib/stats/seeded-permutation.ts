import { seededRandom } from "./random";

const rounds = 8;
/** With fewer, a Feistel network reaches too few of the possible orders. */
const leastHalfBits = 4;

function randomBits(seed: string, count: number): bigint {
  const random = seededRandom(seed);
  let bits = 0n;
  for (let made = 0; made < count; made += 32) bits = (bits << 32n) | BigInt(random() * 2 ** 32);
  return BigInt.asUintN(count, bits);
}

/**
 * A seeded order of the numbers below `size`, any place of which is found without listing the others:
 * a Feistel network, applied again until it lands in range. A stored seed must keep its order, so this may not change.
 */
export function seededPermutation(size: bigint, seed: number | string): (place: bigint) => bigint {
  const halfBits = Math.max(leastHalfBits, Math.ceil((size - 1n).toString(2).length / 2));
  const shift = BigInt(halfBits);
  function scramble(value: bigint): bigint {
    let [left, right] = [value >> shift, BigInt.asUintN(halfBits, value)];
    for (let round = 0; round < rounds; round++) {
      [left, right] = [right, left ^ randomBits(`${seed}:${round}:${right.toString(36)}`, halfBits)];
    }
    return (left << shift) | right;
  }
  return (place) => {
    if (place < 0n || place >= size) throw new RangeError(`There is no place ${place} among ${size}`);
    let value = scramble(place);
    while (value >= size) value = scramble(value);
    return value;
  };
}
