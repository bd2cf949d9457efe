import type { Project } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import { newStarterPairs } from "../pairs/add-starter-pairs";
import { insertPairs } from "../pairs/insert-pairs";
import { simulateAnswers } from "./simulate-answers";
import type { Cast } from "./simulated-cast";

/** One pair in this many is left with a single vote, for the visitor to validate. */
const leaveEvery = 21;

export async function simulateValidation(tx: Db, project: Project, { annotators }: Cast): Promise<void> {
  const [importer = "", ...validators] = annotators;
  await insertPairs(tx, { project, source: "import", userId: importer, accept: false }, newStarterPairs);
  const tasks = await tx.task.findMany({
    where: { projectId: project.id },
    include: { revision: true },
    orderBy: { position: "asc" },
  });
  const left = new Set(tasks.filter((_, index) => index % leaveEvery === leaveEvery - 1));
  const answers = await simulateAnswers(
    tx,
    tasks,
    (task) => validators.slice(0, left.has(task) ? 1 : project.reviewers),
    (task) => task.revision.answer,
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
    where: { id: { in: tasks.filter((task) => !left.has(task)).map(({ revision }) => revision.pairId) } },
    data: { status: "accepted", decidedBy: "validators" },
  });
}
