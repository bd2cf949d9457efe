import type { Db } from "@/lib/server/runtime";

export type NewestGuidelines = { version: number; text: string; read: boolean };

export async function newestGuidelines(
  tx: Db,
  projectId: string,
  userId: string,
): Promise<NewestGuidelines | null> {
  const [newest] = await tx.$queryRaw<NewestGuidelines[]>`
    SELECT g."version", g."text", EXISTS (SELECT FROM "GuidelinesReading" r
      WHERE r."userId" = ${userId}::uuid AND r."projectId" = g."projectId" AND r."version" = g."version") AS "read"
    FROM "Guidelines" g WHERE g."projectId" = ${projectId}::uuid ORDER BY g."version" DESC LIMIT 1`;
  return newest ?? null;
}
