import { randomUUID } from "node:crypto";
import type { Task } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import { insertRows } from "./insert-rows";

export type Answer<T> = { assignmentId: string; userId: string; task: T };

/**
 * Stores the assignments that `people` would have left by answering these tasks, in bulk. A task
 * that they do not fill stays open for the person who is trying the demo.
 */
export async function simulateAnswers<T extends Task>(
  tx: Db,
  tasks: T[],
  people: (task: T) => string[],
  blindAnswer: (task: T, userId: string) => number | null = () => null,
): Promise<Answer<T>[]> {
  const answers = tasks.flatMap((task) =>
    people(task).map((userId) => ({ assignmentId: randomUUID(), userId, task })),
  );
  const now = new Date();
  await insertRows(
    tx,
    "Assignment",
    answers.map(({ assignmentId, userId, task }) => ({
      id: assignmentId,
      taskId: task.id,
      userId,
      state: "submitted",
      counted: true,
      blindAnswer: blindAnswer(task, userId),
      expiresAt: now,
      submittedAt: now,
    })),
  );
  await tx.$executeRaw`
    UPDATE "Task" t SET "taken" = a."answers", "answered" = a."answers", "open" = a."answers" < t."needed"
    FROM (SELECT "taskId", count(*) AS "answers" FROM "Assignment"
          WHERE "taskId" = ANY (${tasks.map(({ id }) => id)}::uuid[]) GROUP BY 1) a
    WHERE t."id" = a."taskId"`;
  return answers;
}
