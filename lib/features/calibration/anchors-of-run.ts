import { found } from "@/lib/server/errors";
import type { Project } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import type { Estimate } from "@/lib/stats/estimate";
import { type Trust, trust } from "@/lib/stats/trust";
import type { AnchorScores } from "./calibration.thread";
import { calibrate } from "./calibration-view";
import { readSample } from "./read-ratings-of";

/** `scores` holds the human score on each criterion that applies to the reply. */
export type ScoredAnchor = AnchorScores["anchors"][number];

export type RunAnchors = {
  sample: { id: string; number: number };
  /** How far the run's judge can be trusted, over the whole sample. A criterion with no anchor is absent. */
  trust: { criterion: string; trust: Trust; spearman: Estimate }[];
  /** The run's own replies that people scored, without those set aside for tuning. */
  anchors: ScoredAnchor[];
};

/** From the one sample in which people scored the most of the run's replies. Null where they scored none. */
export async function anchorsOfRun(project: Project, runId: string): Promise<RunAnchors | null> {
  const [best] = await db().$queryRaw<{ id: string; number: number; outputIds: string }[]>`
    SELECT s."id", s."number", string_agg(a."outputId"::text, ' ') AS "outputIds"
    FROM "AnchorSampleRun" sr JOIN "AnchorSample" s ON s."id" = sr."sampleId" JOIN "Anchor" a ON a."sampleId" = s."id"
      JOIN "Output" o ON o."id" = a."outputId" JOIN "Task" t ON t."anchorId" = a."id"
    WHERE sr."runId" = ${runId}::uuid AND s."projectId" = ${project.id}::uuid AND o."runId" = sr."runId" AND t."answered" > 0
    GROUP BY s."id" ORDER BY count(*) DESC, s."number" DESC LIMIT 1`;
  if (!best) return null;
  const { outputIds, ...sample } = best;
  const judge = found(await db().endpoint.findFirst({ where: { judgedRuns: { some: { id: runId } } } })).name;
  const { spearmans, anchors } = await calibrate("anchorScoresOf", {
    packed: await readSample(sample.id, "untouched"),
    judge,
  });
  const own = new Set(outputIds.split(" "));
  return {
    sample,
    trust: spearmans.map((row) => ({ ...row, trust: trust(row.spearman, project.trustBar) })),
    anchors: anchors.filter(({ outputId }) => own.has(outputId)),
  };
}
