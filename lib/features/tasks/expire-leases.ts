import { db } from "@/lib/server/runtime";

/** The middle condition is that of their index. */
export const lapsedLeases = `FROM "Assignment" WHERE "state" = 'leased' AND "expiresAt" > '-infinity' AND "expiresAt" < now()`;

/** Frees the places of leases that have run out. */
export async function expireLeases(): Promise<void> {
  await db().$executeRawUnsafe(`
    WITH locked AS (
      SELECT "id" FROM "Task" WHERE "id" = ANY (ARRAY(SELECT "taskId" ${lapsedLeases})) FOR NO KEY UPDATE SKIP LOCKED
    ), expired AS (
      UPDATE "Assignment" a SET "state" = 'expired' FROM locked
      WHERE a."taskId" = locked."id" AND a."state" = 'leased' AND a."expiresAt" < now()
      RETURNING a."taskId"
    )
    UPDATE "Task" t SET "taken" = t."taken" - freed.places
    FROM (SELECT "taskId", count(*) AS places FROM expired GROUP BY 1) freed WHERE t."id" = freed."taskId"`);
}
