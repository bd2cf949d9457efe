import { z } from "zod";
import { seed } from "@/lib/domain/run-settings";
import { message } from "@/lib/messages/message";
import { audit } from "@/lib/server/audit";
import { invalidField, notFound } from "@/lib/server/errors";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { insertConversationSample } from "./insert-conversation-sample";

/** A seeded sample of whole conversations, which linguists then meet among their anchors. */
export const drawConversations = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({
    conversationRunIds: z.array(z.uuid()).min(1).max(100),
    size: z.int().min(1).max(5000).default(100),
    seed: seed.default(1),
    overlap: z.int().min(1).max(9).default(2),
  }),
  run: ({ user }, { conversationRunIds, ...settings }): Promise<{ sampleId: string }> =>
    transaction(async (tx) => {
      const { projectId } = settings;
      const runIds = [...new Set(conversationRunIds)];
      const runs = await tx.conversationRun.findMany({ where: { projectId, id: { in: runIds } } });
      if (runs.length !== runIds.length) throw notFound();
      const unfinished = runs.find(({ status }) => status !== "finished");
      if (unfinished)
        throw invalidField(
          "conversationRunIds",
          message("errors.runsUnfinished", { number: unfinished.number }),
        );
      if (new Set(runs.map(({ rubricIds }) => rubricIds.join())).size > 1)
        throw invalidField("conversationRunIds", message("conversations.errors.rubricsDiffer"));
      const sampleId = await insertConversationSample(tx, { ...settings, runIds });
      const details = { sampleId, runIds, ...settings };
      await audit(tx, { action: "conversations.drawn", actorId: user.id, projectId, details });
      return { sampleId };
    }),
});
