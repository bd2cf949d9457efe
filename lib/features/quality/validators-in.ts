import { inChunks } from "@/lib/server/in-chunks";
import { keepingFigures, lastFigures } from "@/lib/server/last-figures";
import { logError } from "@/lib/server/log";
import { onThread } from "@/lib/server/off-thread";
import { db, runtime } from "@/lib/server/runtime";
import type { Validator, validatorsOf } from "./quality.thread";

/** With more tasks decided, a page shows the last estimate, and has a new one made once that is this old. */
const large = { tasks: 1000, seconds: 300 };

/** A rejected person's votes are read too: they are the evidence against them, and the model weighs them itself. */
function readVotes(projectId: string): Promise<string[]> {
  return inChunks<string>(
    "0",
    (after) => db().$queryRaw`
      WITH pairs AS MATERIALIZED (
        SELECT "id", "position" FROM "Pair" WHERE "projectId" = ${projectId}::uuid AND "position" > ${Number(after)} ORDER BY "position" LIMIT 2000)
      SELECT (SELECT max("position")::text FROM pairs) AS "last",
        json_agg(json_build_object('item', t."position"::text, 'rater', a."userId", 'truth', g."good",
          'yes', v."natural" AND v."halvesMatch" IS NOT FALSE AND a."blindAnswer" IS NOT DISTINCT FROM r."answer")
          ORDER BY t."position", a."userId")::text AS "part"
      FROM pairs p CROSS JOIN LATERAL (SELECT "id", "answer" FROM "PairRevision" WHERE "pairId" = p."id" OFFSET 0) r
      CROSS JOIN LATERAL (SELECT * FROM "Task" WHERE "revisionId" = r."id" OFFSET 0) t
      CROSS JOIN LATERAL (SELECT * FROM "Assignment" WHERE "taskId" = t."id" OFFSET 0) a
      CROSS JOIN LATERAL (SELECT * FROM "Vote" WHERE "assignmentId" = a."id" OFFSET 0) v
      LEFT JOIN "Gold" g ON g."id" = t."goldId"
      WHERE t."kind" = 'validate' AND a."state" = 'submitted' AND (g."id" IS NULL OR (g."use" = 'hidden' AND g."retiredAt" IS NULL))`,
  );
}

/** `secondsAgo` is null while a large project's first estimate is being made. */
type Validators = { validators: Map<string, Validator>; secondsAgo: number | null };

/** How well each person validates. The estimate weighs every vote of the project against the others. */
export async function validatorsIn(projectId: string): Promise<Validators> {
  const estimate = async (): Promise<Map<string, Validator>> =>
    onThread<typeof validatorsOf>("quality", await readVotes(projectId), "validatorsOf");
  const decided = { projectId, kind: "validate", open: false } as const;
  const isLarge = await db().task.findFirst({
    where: decided,
    orderBy: { position: "asc" },
    skip: large.tasks,
    select: { id: true },
  });
  if (!isLarge) return { validators: await estimate(), secondsAgo: 0 };

  const [key, { underWay }] = [`validators ${projectId}`, runtime()];
  const last = await lastFigures<Map<string, Validator>>(key);
  if ((!last || last.secondsAgo > large.seconds) && !underWay.has(key)) {
    const estimating = keepingFigures(key, estimate).catch((error) =>
      logError("estimating validators", error),
    );
    underWay.set(
      key,
      estimating.finally(() => underWay.delete(key)),
    );
  }
  return { validators: last?.figures ?? new Map(), secondsAgo: last && Math.ceil(last.secondsAgo) };
}
