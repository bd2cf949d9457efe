/** P-values adjusted so that the false discovery rate holds however the tests depend on each other. */
export function benjaminiYekutieli(pValues: number[]): number[] {
  const harmonic = pValues.reduce((sum, _, index) => sum + 1 / (index + 1), 0);
  const fromLargest = [...pValues.entries()].sort(([, a], [, b]) => b - a);
  const adjusted = new Array<number>(pValues.length);
  let least = 1;
  for (const [above, [index, p]] of fromLargest.entries()) {
    least = Math.min(least, (p * pValues.length * harmonic) / (pValues.length - above));
    adjusted[index] = least;
  }
  return adjusted;
}
