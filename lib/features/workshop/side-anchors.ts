import { found } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { chanceOfEntering } from "@/lib/stats/chance-of-entering";
import { groupBy } from "@/lib/stats/group-by";
import { ascending, compareText } from "@/lib/stats/order";
import { type AnchorSplit, anchorRatings } from "../calibration/anchor-ratings";

export type SideAnchor = {
  outputId: string;
  criterion: string;
  pairId: string;
  item: string;
  /** Holds no random id, so that the same runs and seed give the same subset in any lab. */
  key: string;
  inclusionProbability: number;
  /** From the lowest. Empty until someone scores it. */
  humans: number[];
  /** The judge of its run, and that judge's score. */
  judgeId: string | null;
  original: number | null;
};

type Place = Pick<SideAnchor, "outputId" | "pairId" | "key" | "judgeId">;

/** The anchors on one side of the split, once for each criterion that applies, or for just one criterion. */
export async function sideAnchors(sampleId: string, side: AnchorSplit, only?: string): Promise<SideAnchor[]> {
  const ratings = (await anchorRatings(sampleId, side)).filter(
    ({ criterion }) => !only || criterion === only,
  );
  const rows = await db().$queryRaw<Place[]>`
    SELECT o."id" AS "outputId", p."pairId", r."judgeId", p."hash" || '/' || r."number" || '/' || o."sample" AS "key"
    FROM "Anchor" a JOIN "Output" o ON o."id" = a."outputId" JOIN "Run" r ON r."id" = o."runId"
      JOIN "PairRevision" p ON p."id" = o."revisionId"
    WHERE a."sampleId" = ${sampleId}::uuid`;
  const places = new Map(rows.map((row) => [row.outputId, row]));
  return [...groupBy(ratings, ({ outputId, criterion }) => `${outputId} ${criterion}`).values()]
    .map((own): SideAnchor => {
      const { outputId, criterion, itemId, inclusionProbability } = found(own[0]);
      const scoresBy = (kind: "human" | "judge"): number[] =>
        own.flatMap(({ raterKind, score }) => (raterKind === kind ? (score ?? []) : []));
      return {
        ...found(places.get(outputId)),
        criterion,
        item: itemId ?? outputId,
        inclusionProbability: found(inclusionProbability),
        humans: scoresBy("human").sort(ascending),
        original: scoresBy("judge")[0] ?? null,
      };
    })
    .sort((a, b) => compareText(a.key, b.key));
}

/** Those of one criterion's anchors that enter a figure, each with the weight that lets them stand for all. */
export function entering(
  anchors: SideAnchor[],
  enters: (anchor: SideAnchor) => boolean,
): (SideAnchor & { weight: number })[] {
  const chanceOf = chanceOfEntering(
    anchors.map((anchor) => ({ chance: anchor.inclusionProbability, enters: enters(anchor) })),
  );
  return anchors
    .filter(enters)
    .map((anchor) => ({ ...anchor, weight: 1 / chanceOf(anchor.inclusionProbability) }));
}
