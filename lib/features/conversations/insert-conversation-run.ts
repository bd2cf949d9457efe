import { randomUUID } from "node:crypto";
import { message } from "@/lib/messages/message";
import { batches } from "@/lib/server/batches";
import { AppError, notFound } from "@/lib/server/errors";
import type { ConversationRun } from "@/lib/server/generated/client";
import { type Db, takeTurn } from "@/lib/server/runtime";
import { currentCriteria } from "../rubrics/current-criteria";
import { scenarioOf } from "./transcript";

export type NewConversationRun = Pick<
  ConversationRun,
  "projectId" | "targetId" | "userModelId" | "judgeId" | "maxTokens" | "temperature" | "topP" | "seed"
> & { scenarioIds: string[]; samples: number };

/** A run with each conversation's first turn pending: its list of work, which survives a restart. */
export async function insertConversationRun(
  tx: Db,
  { scenarioIds, samples, ...data }: NewConversationRun,
): Promise<ConversationRun> {
  const { projectId } = data;
  await takeTurn(tx, `conversations:${projectId}`);
  const scenarios = await tx.scenario.findMany({
    where: { projectId, id: { in: scenarioIds } },
    orderBy: { position: "asc" },
  });
  if (scenarios.length !== new Set(scenarioIds).size) throw notFound();
  const criteria = (await currentCriteria(tx, projectId, "conversations")).filter(({ active }) => active);
  if (criteria.length === 0) throw new AppError("conflict", message("conversations.errors.noCriteria"));
  const run = await tx.conversationRun.create({
    data: {
      ...data,
      number: (await tx.conversationRun.count({ where: { projectId } })) + 1,
      rubricIds: criteria.map(({ rubricId }) => rubricId),
    },
  });
  const conversations = scenarios.flatMap((scenario, place) =>
    Array.from({ length: samples }, (_, sample) => ({
      id: randomUUID(),
      runId: run.id,
      number: place * samples + sample + 1,
      scenarioId: scenario.id,
      scenarioVersion: scenario.version,
      content: scenarioOf(scenario),
      sample,
    })),
  );
  for (const batch of batches(conversations)) {
    await tx.conversation.createMany({ data: batch });
    await tx.conversationTurn.createMany({
      data: batch.map(({ id }) => ({ runId: run.id, conversationId: id, number: 1, speaker: "user" })),
    });
  }
  return run;
}
