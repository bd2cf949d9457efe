/** For a million tokens, in whatever one currency the installation's owner uses. Null where it is not known. */
export type Prices = { inputPrice: number | null; outputPrice: number | null };

/** Null where a price is not known, which is not the same as free. */
export function costOf(
  { inputPrice, outputPrice }: Prices,
  inputTokens: number,
  outputTokens: number,
): number | null {
  if (inputPrice === null || outputPrice === null) return null;
  return (inputPrice * inputTokens + outputPrice * outputTokens) / 1_000_000;
}
