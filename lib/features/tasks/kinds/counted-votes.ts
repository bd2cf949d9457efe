import type { VoteView } from "@/lib/domain/task";
import { Prisma } from "@/lib/server/generated/client";
import { queryPrepared } from "@/lib/server/prepared";
import type { Db } from "@/lib/server/runtime";

/** Their order is that of random ids, which says nothing about who voted first. */
export function countedVotes(tx: Db, revisionId: string): Promise<VoteView[]> {
  return queryPrepared(
    tx,
    Prisma.sql`
    SELECT a."blindAnswer" AS "answer", v."natural", v."halvesMatch", v."fault", v."comment"
    FROM "Assignment" a, LATERAL (SELECT * FROM "Vote" WHERE "assignmentId" = a."id" OFFSET 0) v
    WHERE a."taskId" = ANY (ARRAY(SELECT "id" FROM "Task" WHERE "revisionId" = ${revisionId}::uuid)) AND a."counted"
    ORDER BY a."id"`,
  );
}
