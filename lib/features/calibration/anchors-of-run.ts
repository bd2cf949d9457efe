import { defaultScale as scale } from "@/lib/domain/rating";
import type { Project } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { agreement } from "@/lib/stats/agreement";
import type { Estimate } from "@/lib/stats/estimate";
import { groupBy } from "@/lib/stats/group-by";
import { meanScore } from "@/lib/stats/scored-outputs";
import { type Trust, trust } from "@/lib/stats/trust";
import { anchorRatings } from "./anchor-ratings";

/** `scores` holds the human score on each criterion that applies to the reply. */
export type ScoredAnchor = { outputId: string; inclusionProbability: number; scores: Record<string, number> };

export type RunAnchors = {
  sample: { id: string; number: number };
  /** How far the run's judge can be trusted, over the whole sample. A criterion with no anchor is absent. */
  trust: { criterion: string; trust: Trust; spearman: Estimate }[];
  /** The run's own replies that people scored, without those set aside for tuning. */
  anchors: ScoredAnchor[];
};

/** From the one sample in which people scored the most of the run's replies. Null where they scored none. */
export async function anchorsOfRun(project: Project, runId: string): Promise<RunAnchors | null> {
  const sample = await db().anchorSample.findFirst({
    where: { projectId: project.id, runs: { some: { runId } } },
  });
  if (!sample) return null;
  const ratings = await anchorRatings(sample.id, "untouched");
  const own = new Set(
    (await db().output.findMany({ where: { runId }, select: { id: true } })).map(({ id }) => id),
  );
  const byOutput = groupBy(
    ratings.filter((r) => r.raterKind === "human" && own.has(r.outputId)),
    (r) => r.outputId,
  );
  if (byOutput.size === 0) return null;
  return {
    sample: { id: sample.id, number: sample.number },
    trust: agreement(ratings, { scale }).map(({ criterion, spearman }) => ({
      criterion,
      spearman,
      trust: trust(spearman, project.trustBar),
    })),
    anchors: [...byOutput].map(([outputId, rows]) => ({
      outputId,
      inclusionProbability: rows[0]?.inclusionProbability ?? 1,
      scores: Object.fromEntries(
        [...groupBy(rows, (r) => r.criterion)].map(([name, of]) => [
          name,
          meanScore(of.map((r) => r.score ?? 0)),
        ]),
      ),
    })),
  };
}
