import type { Db } from "@/lib/server/runtime";

export type ControlVerdict = { userId: string; correct: boolean };

/** One entry for each submitted answer to a control, whether or not it was counted. */
export function controlVerdicts(tx: Db, projectId: string): Promise<ControlVerdict[]> {
  return tx.$queryRaw<ControlVerdict[]>`
    SELECT a."userId", v."fits" = c."fits" AS "correct"
    FROM "Control" c JOIN "Task" t ON t."id" = c."taskId"
      JOIN "Assignment" a ON a."taskId" = t."id" AND a."state" = 'submitted'
      JOIN "Verification" v ON v."assignmentId" = a."id"
    WHERE t."projectId" = ${projectId}::uuid ORDER BY a."submittedAt", a."id"`;
}
