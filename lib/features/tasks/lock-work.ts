import { found } from "@/lib/server/errors";
import { queryPrepared } from "@/lib/server/prepared";
import type { Db } from "@/lib/server/runtime";
import { type Work, workColumns } from "./kinds/kind";
import { personsTurn } from "./persons-turn";

/** With what a submit would otherwise have to ask for. `wordsPerMinute` is null where the project has the default rules. */
export type LockedWork = Work & {
  rejected: boolean;
  inSample: boolean | null;
  wordsPerMinute: number | null;
};

/** Takes a person's turn, and locks their own assignment and its task for the rest of the transaction. */
export async function lockWork(
  tx: Db,
  projectId: string,
  userId: string,
  assignmentId: string,
): Promise<LockedWork> {
  await queryPrepared(
    tx,
    `WITH turn AS MATERIALIZED (${personsTurn("$2")})
     SELECT FROM "Task" WHERE "id" = (SELECT "taskId" FROM "Assignment", turn WHERE "id" = $1::uuid AND "userId" = $2::uuid)
     FOR NO KEY UPDATE`,
    assignmentId,
    userId,
  );
  // A statement of its own, so that it sees what was committed during the wait.
  const [work] = await queryPrepared<LockedWork>(
    tx,
    `SELECT ${workColumns},
       EXISTS (SELECT FROM "Standing" WHERE "projectId" = $3::uuid AND "userId" = $2::uuid AND "state" = 'rejected') AS "rejected",
       (SELECT "inSample" FROM "Pair" WHERE "id" = (SELECT "pairId" FROM "PairRevision" WHERE "id" = t."revisionId")) AS "inSample",
       (SELECT "wordsPerMinute" FROM "QualityRules" WHERE "projectId" = $3::uuid) AS "wordsPerMinute"
     FROM "Assignment" a, LATERAL (SELECT * FROM "Task" WHERE "id" = a."taskId" OFFSET 0) t
     WHERE a."id" = $1::uuid AND a."userId" = $2::uuid AND t."projectId" = $3::uuid`,
    assignmentId,
    userId,
    projectId,
  );
  return found(work);
}
