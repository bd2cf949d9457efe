import { simulatedModel } from "@/lib/models/simulated-model";
import { found } from "@/lib/server/errors";
import type { Project } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import { askTarget } from "../attacker/ask-target";
import { insertAttack } from "../attacker/insert-attack";
import { storeDraft } from "../attacker/store-draft";
import { simulateAnswers } from "./simulate-answers";
import type { Cast } from "./simulated-cast";
import { simulatedDraft } from "./simulated-draft";

/** One round against the model of the crowd's question round. It comes after the release, so it moves no gap. */
export async function simulateAttack(tx: Db, project: Project, { annotators, systems }: Cast): Promise<void> {
  const [startedById = "", ...validators] = annotators;
  const target = found(systems[0]);
  const attack = await insertAttack(tx, {
    projectId: project.id,
    attackerId: found(systems.at(-1)).id,
    targetId: target.id,
    startedById,
    language: "en",
    seed: 1,
    maxTokens: 1500,
    drafts: 9,
  });
  const attackId = attack.id;
  for (const draft of await tx.attackDraft.findMany({ where: { attackId }, orderBy: { number: "asc" } }))
    await storeDraft(tx, { ...attack, project }, draft, simulatedDraft(draft.number, attack.language));
  const kept = { attackId, fate: "kept" } as const;
  for (const { id, revision } of await tx.attackDraft.findMany({
    where: kept,
    include: { revision: true },
  })) {
    const { request, store } = askTarget(id, found(revision));
    const result = await simulatedModel(target.model)(request);
    await store(tx, result.ok ? { ...result, cached: false } : result);
  }
  await tx.attack.update({ where: { id: attackId }, data: { status: "finished", finishedAt: new Date() } });

  const drafted = { attackDrafts: { some: kept } };
  const tasks = await tx.task.findMany({ where: { revision: drafted }, include: { revision: true } });
  const answers = await simulateAnswers(
    tx,
    tasks,
    () => validators.slice(0, project.reviewers),
    ({ revision }) => found(revision).answer,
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
    where: { revisions: { some: drafted } },
    data: { status: "accepted", decidedBy: "validators" },
  });
}
