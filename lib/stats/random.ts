/**
 * Numbers in [0, 1) that depend on the seed alone; 7 and "7" are the same seed.
 * The generator is Doty-Humphrey's sfc32. It is for sampling, never for secrets.
 */
export function seededRandom(seed: number | string): () => number {
  let a = 0x243f6a88;
  let b = 0x13198a2e;
  let c = 0x299f31d0;
  let counter = 1;

  function next(): number {
    const result = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return (result >>> 0) / 2 ** 32;
  }

  for (const character of String(seed)) {
    a ^= character.codePointAt(0) ?? 0;
    next();
    next();
  }
  // Without a warm-up, neighbouring seeds would start with similar numbers.
  for (let round = 0; round < 16; round++) next();
  return next;
}

/** A copy in which every order is equally likely (Fisher–Yates). */
export function shuffled<T>(items: readonly T[], random: () => number): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [result[last], result[other]] = [result[other] as T, result[last] as T];
  }
  return result;
}
