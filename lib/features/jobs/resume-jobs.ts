import { enqueue, type JobKind, jobKinds } from "@/lib/server/queue";
import { db } from "@/lib/server/runtime";
import { defineUseCase, noInput } from "@/lib/server/use-case";
import { awaitsWorker, jobTables } from "./job-tables";

/** The condition for a job that only a person can move on. What they do queues it again. */
const idle: Partial<Record<JobKind, string>> = {
  tournament: `"withPeople" AND EXISTS (SELECT FROM "Game" g WHERE g."tournamentId" = "Tournament"."id" AND g."status" = 'pending' AND (
    EXISTS (SELECT FROM "GameSeat" WHERE "gameId" = g."id" AND "joinedAt" IS NULL)
    OR g."started" AND NOT EXISTS (SELECT FROM "GameTurn" WHERE "gameId" = g."id" AND "status" = 'pending' AND NOT "held"
      AND coalesce("deadline" < now(), true))))`,
};

export const needsWorker = (kind: JobKind): string => `${awaitsWorker} AND NOT (${idle[kind] ?? "false"})`;

/** Queues every job that should be going and that no worker holds, as after a crash. */
export const resumeJobs = defineUseCase({
  permission: "system",
  input: noInput,
  async run(): Promise<void> {
    for (const kind of jobKinds) {
      const sql = `SELECT "id" FROM ${jobTables[kind].table} WHERE ${needsWorker(kind)}`;
      for (const { id } of await db().$queryRawUnsafe<{ id: string }[]>(sql)) await enqueue({ kind, id });
    }
  },
});
