import type { z } from "zod";
import { passes } from "@/lib/domain/gap/pair-result";
import { type Graded, settle, type trainingChoice } from "@/lib/domain/training";
import type { PairRevision, Project } from "@/lib/server/generated/client";
import { beforeEveryId } from "@/lib/server/in-chunks";
import { db } from "@/lib/server/runtime";
import { groupBy } from "@/lib/stats/group-by";
import type { Calibrated } from "./judge-trust";

export type TrainingChoice = z.output<typeof trainingChoice> & { releaseId: string };

/** A model's score for a reference or a candidate. `call` is the same for all the scores of one judging. */
type Verdict = Record<"revisionId" | "call" | "text" | "judgeId" | "rubricId" | "criterion", string> & {
  source: "references" | "candidates";
  score: number | null;
};

const pairsAQuery = 200;

function verdictsOn(revisionIds: string[], runIds: string[]): Promise<Verdict[]> {
  return db().$queryRaw`
    WITH replies AS (
      SELECT o."id", o."revisionId", o."runId", o."text", r."kind", r."judgeId", r."experimentId", r."number", o."sample"
      FROM "Output" o JOIN "Run" r ON r."id" = o."runId"
      WHERE o."runId" = ANY (${runIds}::uuid[]) AND o."revisionId" = ANY (${revisionIds}::uuid[])
        AND o."half" = 'generation' AND o."status" = 'complete')
    SELECT "revisionId", "call", "text", "judgeId", "rubricId", "source", "score",
      (SELECT k."name" FROM "Rubric" b JOIN "Criterion" k ON k."id" = b."criterionId" WHERE b."id" = "rubricId") AS "criterion"
    FROM (
      SELECT o."revisionId", o."id"::text AS "call", o."text", o."judgeId", j."rubricId", 'references' AS "source", g."score",
             o."number", o."sample", 0 AS "position"
      FROM replies o JOIN "JudgeCall" j ON j."outputId" = o."id" LEFT JOIN "Rating" g ON g."judgeCallId" = j."id"
      WHERE o."kind" = 'references'
      UNION ALL
      SELECT o."revisionId", o."id" || ' ' || c."position", c."text", x."chooserId", b."id", 'candidates', v."score",
             o."number", o."sample", c."position"
      FROM replies o JOIN "Experiment" x ON x."id" = o."experimentId"
        JOIN "StepCall" v ON v."outputId" = o."id" AND v."name" = 'verdict'
        JOIN "StepCall" c ON c."outputId" = o."id" AND c."position" = v."about"
        JOIN "RunRubric" rr ON rr."runId" = o."runId" JOIN "Rubric" b ON b."id" = rr."rubricId"
        JOIN "Criterion" k ON k."id" = b."criterionId" AND k."name" = v."criterion") verdicts
    ORDER BY "number", "sample", "position"`;
}

/** A reply is graded on the trusted criteria alone, and only where it has a score on each of them. */
function byJudge(counted: Verdict[], passScore: number): Graded[] {
  return [...groupBy(counted, ({ call }) => call).values()].flatMap(([first, ...rest]): Graded[] => {
    const scores = [first, ...rest].map((verdict) => verdict?.score ?? null);
    if (!first || scores.includes(null)) return [];
    return [{ text: first.text, source: first.source, by: "judge", fits: passes(scores, passScore) }];
  });
}

/** Each pair of the split that has a generation task and no test pair's context, with its replies from the chosen sources. */
export async function* gradedPairs(
  { id: projectId, passScore }: Project,
  choice: TrainingChoice,
  calibration: Calibrated,
): AsyncGenerator<{ pair: PairRevision; replies: Graded[] }> {
  const { releaseId, split } = choice;
  const runs = await db().run.findMany({
    where: { projectId, OR: [{ kind: "references" }, { strategy: "best-of" }] },
  });
  for (let after = beforeEveryId; ; ) {
    const items = await db().releaseItem.findMany({
      where: {
        releaseId,
        split,
        revisionId: { gt: after },
        revision: { prompt_for_generation: { not: null } },
      },
      include: { revision: true },
      orderBy: { revisionId: "asc" },
      take: pairsAQuery,
    });
    if (items.length === 0) return;
    const ids = items.map(({ revisionId }) => revisionId);
    const contexts = items.flatMap(({ revision }) => revision.context || []);
    const tested = await db().pairRevision.findMany({
      where: { context: { in: contexts }, releaseItems: { some: { releaseId, split: "test" } } },
      select: { context: true },
    });
    const verdicts = groupBy(
      await verdictsOn(
        ids,
        runs.map(({ id }) => id),
      ),
      ({ revisionId }) => revisionId,
    );
    const anchored = await db().output.findMany({
      where: { revisionId: { in: ids }, run: { projectId }, anchors: { some: {} } },
      select: { id: true, revisionId: true, text: true },
      orderBy: { id: "asc" },
    });
    for (const { revision: pair } of items) {
      after = pair.id;
      if (tested.some(({ context }) => context === pair.context)) continue;
      const trusted = (verdicts.get(pair.id) ?? []).filter(({ judgeId, rubricId }) =>
        calibration.trusts(judgeId, rubricId, pair.phenomenon),
      );
      const byPeople = anchored.flatMap(({ id, revisionId, text }): Graded[] => {
        const own = revisionId === pair.id ? calibration.anchors.get(id) : undefined;
        if (!own || Object.keys(own).length === 0 || !text) return [];
        // People overrule the judge only on the criteria that they scored.
        const rest = trusted.filter(
          (verdict) => verdict.text === text && !Object.hasOwn(own, verdict.criterion),
        );
        const scores = [...Object.values(own), ...rest.flatMap(({ score }) => score ?? [])];
        return [{ text, source: "anchors", by: "people", fits: passes(scores, passScore) }];
      });
      const graded: Graded[] = [
        ...pair.reference.map((text) => ({ text, source: "references", by: "writer", fits: true }) as const),
        ...byPeople,
        ...byJudge(trusted, passScore),
      ];
      // A source that is left out gives no reply, but its scores still decide for the others'.
      const offered = new Set(graded.filter(({ source }) => choice[source]).map(({ text }) => text));
      yield { pair, replies: settle(graded).filter(({ text }) => offered.has(text)) };
    }
  }
}
