import { compareText } from "./order";
import type { Rating } from "./scored-outputs";

export const facets = ["phenomenon", "language", "system"] as const;
export type Facet = (typeof facets)[number];

/** The outputs that match every value given. An output with several phenomena is in the slice of each. */
export type Slice = Partial<Record<Facet, string>>;

function has(rating: Rating, facet: Facet, value: string): boolean {
  return facet === "phenomenon" ? (rating.phenomenon?.includes(value) ?? false) : rating[facet] === value;
}

export function inSlice<Row extends Rating>(ratings: Row[], slice: Slice): Row[] {
  return facets.reduce((rows, facet) => {
    const value = slice[facet];
    return value === undefined ? rows : rows.filter((rating) => has(rating, facet, value));
  }, ratings);
}

export function valuesOf(ratings: Rating[], facet: Facet): string[] {
  const seen = new Set(ratings.map((rating) => rating[facet] ?? []));
  return [...new Set([...seen].flat())].sort(compareText);
}
