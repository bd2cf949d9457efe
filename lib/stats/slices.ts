import { compareText } from "./order";
import { type Panel, panels } from "./panels";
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
  const seen = new Set(ratings.map((rating) => rating[facet]));
  return [...new Set([...seen].flatMap((values) => values ?? []))].sort(compareText);
}

export function variedFacets(ratings: Rating[]): Facet[] {
  return facets.filter((facet) => valuesOf(ratings, facet).length > 1);
}

/** The panels within each value of each facet. */
export function panelsBy(
  ratings: Rating[],
  by: readonly Facet[],
): (Panel & { facet: Facet; value: string })[] {
  return by.flatMap((facet) =>
    valuesOf(ratings, facet).flatMap((value) =>
      panels(inSlice(ratings, { [facet]: value })).map((panel) => ({ ...panel, facet, value })),
    ),
  );
}
