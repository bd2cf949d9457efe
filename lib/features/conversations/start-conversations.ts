import { z } from "zod";
import { conversationLimits } from "@/lib/domain/conversation";
import { budget } from "@/lib/domain/experiments/grid";
import { runSettings } from "@/lib/domain/run-settings";
import { audit } from "@/lib/server/audit";
import { enqueue } from "@/lib/server/queue";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { requirePricedEndpoints } from "../jobs/within-budget";
import { insertConversationRun } from "./insert-conversation-run";

export const startConversations = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({
    scenarioIds: z.array(z.uuid()).min(1).max(conversationLimits.scenarios),
    targetId: z.uuid(),
    userModelId: z.uuid(),
    judgeId: z.uuid(),
    /** Conversations for each scenario. */
    samples: z.int().min(1).max(conversationLimits.samples).default(1),
    /** For each turn. It is more than a single reply gets, since one turn that is cut off loses a whole conversation. */
    maxTokens: z.int().min(1).max(32_000).default(500),
    budget,
    ...runSettings.pick({ temperature: true, topP: true, seed: true }).shape,
  }),
  async run({ user, project }, input): Promise<{ conversationRunId: string }> {
    await requirePricedEndpoints(project, input, ["targetId", "userModelId", "judgeId"]);
    const conversationRunId = await transaction(async (tx) => {
      const { id } = await insertConversationRun(tx, input);
      const details = { conversationRunId: id };
      await audit(tx, { action: "conversations.started", actorId: user.id, projectId: project.id, details });
      return id;
    });
    await enqueue({ kind: "conversationRun", id: conversationRunId });
    return { conversationRunId };
  },
});
