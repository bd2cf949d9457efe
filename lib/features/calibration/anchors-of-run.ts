import { found } from "@/lib/server/errors";
import type { Project } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { type Trust, trust } from "@/lib/stats/trust";
import type { AnchorScores } from "./calibration.thread";
import { calibrate } from "./calibration-view";
import { readSample } from "./read-ratings-of";

/** `scores` holds the human score on each criterion that applies to the reply. */
export type ScoredAnchor = AnchorScores["anchors"][number];

/** `untrustedIn` names the phenomena within which the judge is untrusted, where it is not so over all. */
export type CriterionTrust = { criterion: string; trust: Trust; untrustedIn: string[] };

export type RunAnchors = {
  sample: { id: string; number: number };
  /** How far the run's judge can be trusted, over the whole sample. A criterion with no anchor is absent. */
  trust: CriterionTrust[];
  /** The run's own replies that people scored, without those set aside for tuning. */
  anchors: ScoredAnchor[];
};

/** What a sample shows of the judge of a run, which need not be in it. */
export async function sampleVerdicts(
  { trustBar: bar }: Project,
  sampleId: string,
  runId: string,
): Promise<Omit<RunAnchors, "sample">> {
  const { name: judge } = found(
    await db().endpoint.findFirst({ where: { judgedRuns: { some: { id: runId } } } }),
  );
  const packed = await readSample(sampleId, "untouched");
  const { spearmans, anchors } = await calibrate("anchorScoresOf", { packed, judge, bar });
  return {
    trust: spearmans.map(({ spearman, ...row }) => ({ ...row, trust: trust(spearman, bar) })),
    anchors,
  };
}

/** From the one sample in which people scored the most of the run's replies. Null where they scored none. */
export async function anchorsOfRun(project: Project, runId: string): Promise<RunAnchors | null> {
  const [best] = await db().$queryRaw<{ id: string; number: number; outputIds: string }[]>`
    SELECT s."id", s."number", string_agg(a."outputId"::text, ' ') AS "outputIds"
    FROM "AnchorSampleRun" sr JOIN "AnchorSample" s ON s."id" = sr."sampleId" JOIN "Anchor" a ON a."sampleId" = s."id"
    WHERE sr."runId" = ${runId}::uuid AND s."projectId" = ${project.id}::uuid
      AND (SELECT o."runId" FROM "Output" o WHERE o."id" = a."outputId") = sr."runId"
      AND (SELECT t."answered" FROM "Task" t WHERE t."anchorId" = a."id") > 0
    GROUP BY s."id" ORDER BY count(*) DESC, s."number" DESC LIMIT 1`;
  if (!best) return null;
  const { outputIds, ...sample } = best;
  const verdicts = await sampleVerdicts(project, sample.id, runId);
  const own = new Set(outputIds.split(" "));
  return {
    sample,
    trust: verdicts.trust,
    anchors: verdicts.anchors.filter(({ outputId }) => own.has(outputId)),
  };
}
