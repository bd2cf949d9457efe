import type { Rating } from "@/lib/domain/rating";
import { unpackAnchors } from "./packed-ratings";
import type { AnchorSplit } from "./read-anchors";
import { readSample } from "./read-ratings-of";

export type { AnchorSplit };

/** The counted human scores and the judges' scores of a sample's anchors on one side of the split. */
export async function anchorRatings(sampleId: string, split: AnchorSplit): Promise<Rating[]> {
  return unpackAnchors(await readSample(sampleId, split)).flat();
}
