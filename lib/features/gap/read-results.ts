import { type CriterionStanding, standingsOn } from "@/lib/domain/gap/judge-standing";
import { Prisma, type Project } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { anchorsOfRun } from "../calibration/anchors-of-run";
import { runCriteria } from "../runs/run-criteria";
import type { ReleaseReader } from "./read-release";
import type { Pieces, StoredRun } from "./stored-results";

/** A run's answers and its judge's scores, with no text and no anchors. */
export async function readOutputs(read: ReleaseReader, runId: string): Promise<StoredRun> {
  const criteria = await runCriteria(db(), runId);
  const rubricIds = criteria.map(({ rubricId }) => rubricId);
  const outputs = await read(Prisma.sql`(
    SELECT json_agg(CASE o."half"
      WHEN 'understanding' THEN json_build_array('u', o."status", o."rotation", o."choice")
      ELSE json_build_array('g', o."status", o."id", (
        SELECT array_agg(ARRAY[array_position(${rubricIds}::uuid[], g."rubricId"), g."score"])
        FROM "Rating" g WHERE g."outputId" = o."id" AND g."judgeCallId" IS NOT NULL)) END ORDER BY o."sample")
    FROM "Output" o WHERE o."runId" = ${runId}::uuid AND o."revisionId" = i."revisionId")`);
  return { outputs, criteria: criteria.map(({ name, phenomena }) => ({ name, phenomena })), anchors: [] };
}

export type CheckedRun = StoredRun & {
  judge: CriterionStanding[];
  sample: { id: string; number: number } | null;
};

/** The same, with what people made of its replies and of its judge. */
export async function readResults(read: ReleaseReader, project: Project, runId: string): Promise<CheckedRun> {
  const run = await readOutputs(read, runId);
  const checked = run.criteria.length > 0 ? await anchorsOfRun(project, runId) : null;
  return {
    ...run,
    anchors: checked?.anchors ?? [],
    judge: standingsOn(
      run.criteria.map(({ name }) => name),
      checked?.trust ?? [],
    ),
    sample: checked?.sample ?? null,
  };
}

/** Validators' answers before they saw the key. Those who could have known it are left out. */
export async function readBlindAnswers(read: ReleaseReader, projectId: string): Promise<Pieces> {
  const admins = await db().membership.findMany({ where: { projectId, role: "admin" } });
  return read(Prisma.sql`(
    SELECT array_agg(a."blindAnswer")
    FROM "Task" t JOIN "Assignment" a ON a."taskId" = t."id"
    WHERE t."revisionId" = i."revisionId" AND t."kind" = 'validate' AND a."counted" AND a."blindAnswer" IS NOT NULL
      AND a."userId" <> ALL (t."barred" || ${admins.map(({ userId }) => userId)}::uuid[]))`);
}
