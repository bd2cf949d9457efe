import { type CriterionStanding, standingsOn } from "@/lib/domain/gap/judge-standing";
import { found } from "@/lib/server/errors";
import { Prisma, type Project, type Run } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { anchorsOfRun, type CriterionTrust, sampleVerdicts } from "../calibration/anchors-of-run";
import { workStamp } from "../dashboards/work-stamp";
import { runCriteria } from "../runs/run-criteria";
import type { ReleaseReader } from "./read-release";
import { type JudgedRun, unlike } from "./related-runs";
import type { Pieces, StoredRun } from "./stored-results";

/** A run's answers and its judge's scores, with no text and no anchors. */
export async function readOutputs(read: ReleaseReader, { id: runId, finishedAt }: Run): Promise<StoredRun> {
  // A retry clears the time, and sets another when it ends.
  const version = finishedAt ? `${runId} ${finishedAt.getTime()}` : undefined;
  const criteria = await runCriteria(db(), runId);
  const rubricIds = criteria.map(({ rubricId }) => rubricId);
  const outputs = await read(
    Prisma.sql`(
    SELECT json_agg(CASE o."half"
      WHEN 'understanding' THEN json_build_array('u', o."status", o."rotation", o."choice")
      ELSE json_build_array('g', o."status", o."id", (
        SELECT array_agg(ARRAY[array_position(${rubricIds}::uuid[], g."rubricId"), g."score"])
        FROM "Rating" g WHERE g."outputId" = o."id" AND g."judgeCallId" IS NOT NULL)) END ORDER BY o."sample")
    FROM "Output" o WHERE o."runId" = ${runId}::uuid AND o."revisionId" = i."revisionId")`,
    version,
  );
  return { outputs, criteria: criteria.map(({ name, phenomena }) => ({ name, phenomena })), anchors: [] };
}

export type CheckedRun = StoredRun & {
  judge: CriterionStanding[];
  sample: { id: string; number: number } | null;
};

/** What every other sample of these runs shows of their judge. */
async function verdictsElsewhere(
  project: Project,
  alike: Run[],
  ownSampleId?: string,
): Promise<CriterionTrust[]> {
  const samples = await db().anchorSample.findMany({
    where: { id: { not: ownSampleId }, runs: { some: { runId: { in: alike.map(({ id }) => id) } } } },
  });
  const verdicts: CriterionTrust[] = [];
  for (const { id } of samples)
    verdicts.push(...(await sampleVerdicts(project, id, found(alike[0]).id)).trust);
  return verdicts;
}

/** The same, with what people made of its replies and of its judge. `others` are runs of the same release. */
export async function readResults(
  read: ReleaseReader,
  project: Project,
  of: JudgedRun,
  others: JudgedRun[],
): Promise<CheckedRun> {
  const run = await readOutputs(read, of);
  const checked = of.judgeId ? await anchorsOfRun(project, of.id) : null;
  const alike = [of, ...others].filter((other) => other.judgeId && !unlike(of, other));
  return {
    ...run,
    anchors: checked?.anchors ?? [],
    judge: standingsOn(
      run.criteria.map(({ name }) => name),
      checked?.trust ?? [],
      await verdictsElsewhere(project, alike, checked?.sample.id),
    ),
    sample: checked?.sample ?? null,
  };
}

/** Validators' answers before they saw the key. Those who could have known it are left out. */
export async function readBlindAnswers(read: ReleaseReader, { projectId, releaseId }: Run): Promise<Pieces> {
  const memberships = await db().membership.findMany({ where: { projectId, role: "admin" } });
  const admins = memberships.map(({ userId }) => userId).sort();
  // An answer can stop or start to count long after its pair was released.
  const [work] = await db().$queryRaw<{ stamp: string }[]>`
    SELECT ${workStamp} AS "stamp"
    FROM "ReleaseItem" i JOIN "Task" t ON t."revisionId" = i."revisionId" JOIN "Assignment" w ON w."taskId" = t."id"
    WHERE i."releaseId" = ${releaseId}::uuid AND t."kind" = 'validate'`;
  return read(
    Prisma.sql`(
    SELECT array_agg(a."blindAnswer")
    FROM "Task" t JOIN "Assignment" a ON a."taskId" = t."id"
    WHERE t."revisionId" = i."revisionId" AND t."kind" = 'validate' AND a."counted" AND a."blindAnswer" IS NOT NULL
      AND a."userId" <> ALL (t."barred" || ${admins}::uuid[]))`,
    `validators but ${admins} ${found(work).stamp}`,
  );
}
