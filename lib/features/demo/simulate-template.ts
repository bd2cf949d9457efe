import { starterTemplates } from "@/lib/domain/starter/templates";
import { sampleTemplate } from "@/lib/domain/templates/sample-template";
import { passesNeeded } from "@/lib/domain/templates/sample-verdict";
import { found } from "@/lib/server/errors";
import type { Project } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import { insertStarterTemplate } from "../templates/add-starter-templates";
import type { Batch } from "../templates/fresh-pairs";
import { newestVersion } from "../templates/in-template";
import { insertBatch } from "../templates/insert-batch";
import { simulateAnswers } from "./simulate-answers";
import type { Cast } from "./simulated-cast";

const [seed, sampleSize, bar, others] = [1, 20, 0.7, 20];

/** One template whose sample passed with one pair rejected. It comes after the release, so no figure rests on it. */
export async function simulateTemplate(tx: Db, project: Project, { annotators }: Cast): Promise<void> {
  const [userId = "", ...validators] = annotators;
  const template = found(starterTemplates[0]);
  const templateId = found(await insertStarterTemplate(tx, project.id, template));
  const version = () => newestVersion(tx, project.id, templateId);
  function batch(from: number, count: number): Batch {
    const pairs = sampleTemplate({ template, seed, from, count }).flatMap((one) =>
      "pair" in one ? one.pair : [],
    );
    return { pairs, drawn: from + count, unusable: 0 };
  }

  const rule = { seed, sampleSize, bar, needed: found(passesNeeded(sampleSize, bar)) };
  await insertBatch(tx, { project, userId }, await version(), batch(0, sampleSize), rule);
  const tasks = await tx.task.findMany({
    where: { projectId: project.id, revision: { pair: { templateId } } },
    include: { revision: true },
    orderBy: { position: "asc" },
  });
  const flawed = found(tasks[0]);
  const answers = await simulateAnswers(
    tx,
    tasks,
    () => validators.slice(0, project.reviewers),
    ({ revision }) => found(revision).answer,
  );
  await tx.vote.createMany({
    data: answers.map(({ assignmentId, task }) => ({
      assignmentId,
      natural: true,
      halvesMatch: task !== flawed,
      comment: "",
    })),
  });
  await tx.pair.updateMany({ where: { templateId }, data: { status: "accepted", decidedBy: "validators" } });
  await tx.pair.update({ where: { id: found(flawed.revision).pairId }, data: { status: "rejected" } });
  await insertBatch(tx, { project, userId }, await version(), batch(sampleSize, others));
}
