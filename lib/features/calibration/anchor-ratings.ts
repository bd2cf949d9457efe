import { defaultScale, type Rating } from "@/lib/domain/rating";
import { db } from "@/lib/server/runtime";
import { type RatingSource, ratingsJson } from "./rating-sources";

/** Anchors on pairs that were set aside for tuning are `tuning`, and the rest are `untouched`. */
export type AnchorSplit = "tuning" | "untouched";

/** The counted human scores and the judges' scores of a sample's anchors on one side of the split. */
export async function anchorRatings(sampleId: string, split: AnchorSplit): Promise<Rating[]> {
  const ratings: Rating[] = JSON.parse(
    await ratingsJson({ kind: "sample", id: sampleId, scale: defaultScale } as RatingSource),
  );
  const anchors = await db().anchor.findMany({
    where: {
      sampleId,
      output: { revision: { pair: { tuning: split === "tuning" ? { isNot: null } : null } } },
    },
  });
  const chances = new Map(anchors.map((anchor) => [anchor.outputId, anchor.inclusionProbability]));
  return ratings.flatMap((rating) =>
    chances.has(rating.outputId) ? { ...rating, inclusionProbability: chances.get(rating.outputId) } : [],
  );
}
