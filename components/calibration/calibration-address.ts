import { type Query, withQuery } from "@/lib/figures/with-query";
import type { CalibrationRow } from "@/lib/stats/calibration";
import type { Slice } from "@/lib/stats/slices";

/** Which ratings a calibration page is showing. */
export type Place = { projectId: string; query: Slice & { source: string; judge?: string } };

export function addressOf({ projectId, query }: Place, more: Query = {}): string {
  return withQuery(`/projects/${projectId}/calibration`, { ...query, ...more });
}

export function criterionAddress(
  place: Place,
  { criterion, rubricVersion }: CalibrationRow,
  more: Query = {},
): string {
  return addressOf(place, { criterion, version: rubricVersion, ...more });
}
