import { found } from "@/lib/server/errors";
import type { PairRevision, Project } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import { seededRandom } from "@/lib/stats/random";
import { insertPairs } from "../pairs/insert-pairs";
import { demoPairs } from "./demo-pairs";
import { simulateAnswers } from "./simulate-answers";
import type { Cast } from "./simulated-cast";

/** One pair in this many is left with a single vote, for the visitor to validate. */
const leaveEvery = 61;
/** On this share of pairs one validator misses the key, and a third is asked and finds it. */
const splitShare = 0.18;

const isSplit = ({ hash }: PairRevision): boolean => seededRandom(`validation:${hash}`)() < splitShare;

export async function simulateValidation(tx: Db, project: Project, { annotators }: Cast): Promise<void> {
  const [importer = "", ...validators] = annotators;
  await insertPairs(tx, { project, source: "import", userId: importer, accept: false }, demoPairs);
  const tasks = await tx.task.findMany({
    where: { projectId: project.id },
    include: { revision: true },
    orderBy: { position: "asc" },
  });
  const left = new Set(tasks.filter((_, index) => index % leaveEvery === leaveEvery - 1));
  const split = new Set(tasks.filter((task) => !left.has(task) && isSplit(found(task.revision))));
  await tx.task.updateMany({
    where: { id: { in: [...split].map(({ id }) => id) } },
    data: { needed: { increment: 1 } },
  });
  const answers = await simulateAnswers(
    tx,
    tasks,
    (task) => validators.slice(0, left.has(task) ? 1 : project.reviewers + Number(split.has(task))),
    (task, userId) => {
      const { answer, options } = found(task.revision);
      const misses = split.has(task) && userId === validators[0];
      return answer === null ? null : (answer + Number(misses)) % options.length;
    },
  );
  await tx.vote.createMany({
    data: answers.map(({ assignmentId }) => ({
      assignmentId,
      natural: true,
      halvesMatch: true,
      comment: "",
    })),
  });
  await tx.pair.updateMany({
    where: {
      id: { in: tasks.filter((task) => !left.has(task)).map(({ revision }) => found(revision).pairId) },
    },
    data: { status: "accepted", decidedBy: "validators" },
  });
}
