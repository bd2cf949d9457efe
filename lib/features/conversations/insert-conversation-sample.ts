import { randomUUID } from "node:crypto";
import { wholeEndings } from "@/lib/domain/conversation";
import { message } from "@/lib/messages/message";
import { batches } from "@/lib/server/batches";
import { AppError } from "@/lib/server/errors";
import { type Db, takeTurn } from "@/lib/server/runtime";
import { stratifiedSample } from "@/lib/stats/stratified-sample";
import type { NewSample } from "../anchors/insert-anchor-sample";

/** Draws from every whole conversation of these runs, whatever the judge made of it. Returns the sample's id. */
export async function insertConversationSample(
  tx: Db,
  { size, ...sample }: NewSample & { createdAt?: Date },
): Promise<string> {
  const { projectId, runIds, seed, overlap } = sample;
  await takeTurn(tx, `anchors:${projectId}`);
  const whole = await tx.conversation.findMany({
    where: { runId: { in: runIds }, ending: { in: [...wholeEndings] } },
    select: {
      id: true,
      sample: true,
      scenario: { select: { name: true } },
      run: { select: { number: true } },
    },
  });
  if (whole.length === 0) throw new AppError("conflict", message("conversations.errors.nothingWhole"));
  const number = (await tx.conversationSample.count({ where: { projectId } })) + 1;
  const { id: sampleId } = await tx.conversationSample.create({
    data: { ...sample, number, population: whole.length },
  });
  const anchors = stratifiedSample(whole, {
    size,
    seed,
    stratumOf: ({ run }) => `run ${run.number}`,
    keyOf: (conversation) => `${conversation.scenario.name}/${conversation.sample}`,
  }).map(({ unit, ...anchor }) => ({ ...anchor, id: randomUUID(), sampleId, conversationId: unit.id }));
  for (const batch of batches(anchors)) {
    await tx.conversationAnchor.createMany({ data: batch });
    await tx.task.createMany({
      data: batch.map(({ id }) => ({
        projectId,
        kind: "anchor",
        conversationAnchorId: id,
        needed: overlap,
        barred: [],
      })),
    });
  }
  return sampleId;
}
