import { inChunks } from "@/lib/server/in-chunks";
import { keepingFigures, lastFigures } from "@/lib/server/last-figures";
import { logError } from "@/lib/server/log";
import { onThread } from "@/lib/server/off-thread";
import { db, runtime } from "@/lib/server/runtime";
import type { Estimated, validatorsOf } from "./quality.thread";

/** With more votes, a page shows the last estimate, and has a new one made once that is this old. */
const large = { votes: 5000, seconds: 300 };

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

/** How well each person validates. The estimate weighs every vote of the project against the others. */
export async function validatorsIn(
  projectId: string,
): Promise<Pick<Estimated, "validators"> & { secondsAgo: number }> {
  const key = `validators ${projectId}`;
  const estimate = (): Promise<Estimated> =>
    keepingFigures(key, async () =>
      onThread<typeof validatorsOf>("quality", await readVotes(projectId), "validatorsOf"),
    );
  const last = await lastFigures<Estimated>(key);
  if (!last || last.figures.votes <= large.votes)
    return { validators: (await estimate()).validators, secondsAgo: 0 };
  const { underWay } = runtime();
  if (last.secondsAgo > large.seconds && !underWay.has(key)) {
    underWay.set(
      key,
      estimate()
        .catch((error) => logError("estimating validators", error))
        .finally(() => underWay.delete(key)),
    );
  }
  return { validators: last.figures.validators, secondsAgo: Math.ceil(last.secondsAgo) };
}
