import { requiredText } from "@/lib/domain/text";
import { audit } from "@/lib/server/audit";
import { takeTurn, transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { newestGuidelines } from "./newest-guidelines";

/** People in a campaign must read the new version before their next task. The same text again makes none. */
export const publishGuidelines = defineUseCase({
  permission: "rubrics:write",
  input: inProject.extend({ text: requiredText() }),
  run: ({ user }, { projectId, text }): Promise<{ version: number }> =>
    transaction(async (tx) => {
      await takeTurn(tx, `guidelines:${projectId}`);
      const newest = await newestGuidelines(tx, projectId, user.id);
      if (newest?.text === text) return { version: newest.version };
      const version = (newest?.version ?? 0) + 1;
      await tx.guidelines.create({ data: { projectId, version, text } });
      await audit(tx, { action: "guidelines.published", actorId: user.id, projectId, details: { version } });
      return { version };
    }),
});
