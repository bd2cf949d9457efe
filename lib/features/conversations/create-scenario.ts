import { scenarioContent } from "@/lib/domain/conversation";
import { nameText } from "@/lib/domain/text";
import { message } from "@/lib/messages/message";
import { invalidField } from "@/lib/server/errors";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { insertScenarios } from "./insert-scenarios";

export const createScenario = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ name: nameText, content: scenarioContent }),
  async run(_, { projectId, name, content }): Promise<{ scenarioId: string }> {
    const [scenarioId] = await transaction((tx) => insertScenarios(tx, projectId, [{ name, content }]));
    if (!scenarioId) throw invalidField("name", message("errors.nameTaken", { name }));
    return { scenarioId };
  },
});
