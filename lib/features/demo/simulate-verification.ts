import { hardPair } from "@/lib/domain/hard-pair";
import { writersLabel } from "@/lib/domain/round";
import type { Project } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import { groupBy } from "@/lib/stats/group-by";
import { insertPairs, pairHash } from "../pairs/insert-pairs";
import { simulateAnswers } from "./simulate-answers";

/** People side with the model on one fool in this many. */
const overturnEvery = 7;
/** The last few fools get one verdict only, and wait for the visitor's. */
const leftOpen = 2;

/** The rows that verifying the rounds' fools and controls would have left, stored in bulk. */
export async function simulateVerification(tx: Db, project: Project, annotators: string[]): Promise<void> {
  const tasks = await tx.task.findMany({
    where: { projectId: project.id, kind: "verify" },
    include: { control: true },
    orderBy: { position: "asc" },
  });
  const attempts = await tx.attempt.findMany({
    where: { round: { projectId: project.id }, modelVerdict: "fooled" },
    include: { round: true, revision: true },
    orderBy: { task: { position: "asc" } },
  });
  const fools = attempts.map((attempt, index) => ({
    ...attempt,
    upheld: index % overturnEvery !== overturnEvery - 1,
    waits: index >= attempts.length - leftOpen,
    pair: { ...hardPair(attempt.round.mode, attempt.revision, attempt), modelWritten: true },
  }));
  const byId = new Map<string | null, (typeof fools)[number]>(fools.map((fool) => [fool.id, fool]));

  const answers = await simulateAnswers(tx, tasks, ({ attemptId, barred, needed }) =>
    annotators.filter((id) => !barred.includes(id)).slice(0, byId.get(attemptId)?.waits ? 1 : needed),
  );
  await tx.verification.createMany({
    data: answers.map(({ assignmentId, task }) => {
      const fool = byId.get(task.attemptId);
      const fits = fool ? fool.upheld === writersLabel(fool.round.mode) : Boolean(task.control?.fits);
      return { assignmentId, fits };
    }),
  });

  const decided = fools.filter(({ waits }) => !waits);
  const confirmed = decided.filter(({ upheld }) => upheld);
  for (const [userId, own] of groupBy(confirmed, ({ writerId }) => writerId)) {
    const origin = { project, source: "crowd", userId, accept: true } as const;
    const added = await insertPairs(
      tx,
      origin,
      own.map(({ pair }) => pair),
    );
    await tx.pair.updateMany({ where: { id: { in: added } }, data: { decidedBy: "validators" } });
  }
  const verdicts = decided.map(({ id, upheld, pair }) => ({ id, upheld, hash: pairHash(pair) }));
  await tx.$executeRaw`
    UPDATE "Attempt" a SET "confirmed" = v."upheld", "pairId" = (
      SELECT "id" FROM "Pair" WHERE "projectId" = ${project.id}::uuid AND "originHash" = v."hash")
    FROM json_to_recordset(${JSON.stringify(verdicts)}::json) v ("id" uuid, "upheld" boolean, "hash" text)
    WHERE a."id" = v."id"`;
}
