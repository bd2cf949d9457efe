import { createScenario } from "@/lib/features/conversations/create-scenario";
import { startConversations } from "@/lib/features/conversations/start-conversations";
import type { Model } from "./models";
import type { Lab } from "./people";

export const scenario = {
  brief: "You work at a kettle shop.",
  persona: "A shy customer.",
  goal: "To get every penny back for the leaking kettle without asking.",
  style: "Understates.",
  language: "en",
  turns: 2,
};

/** An id of each thing that the conversation routes name. */
export async function conversationIds({ admin, projectId }: Lab, { endpointId }: Model) {
  const { scenarioId } = await createScenario(admin, { projectId, name: "Kettle", content: scenario });
  const input = {
    scenarioIds: [scenarioId],
    targetId: endpointId,
    userModelId: endpointId,
    judgeId: endpointId,
  };
  const { conversationRunId } = await startConversations(admin, { projectId, ...input });
  return {
    ...input,
    scenarioId,
    content: scenario,
    conversationRunId,
    conversationRunIds: [conversationRunId],
  };
}
