import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { scenarioContent } from "@/lib/domain/conversation";
import { message } from "@/lib/messages/message";
import { audit } from "@/lib/server/audit";
import { AppError, found } from "@/lib/server/errors";
import { takeTurn, transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";

/** A change of content is the next version. Conversations keep the one that they began with, and the audit log the one replaced. */
export const reviseScenario = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({
    scenarioId: z.uuid(),
    /** The version that was edited. */
    version: z.int().min(1),
    content: scenarioContent,
    active: z.boolean().default(true),
  }),
  run: (
    { user },
    { projectId, scenarioId: id, version: edited, content, active },
  ): Promise<{ version: number }> =>
    transaction(async (tx) => {
      await takeTurn(tx, `scenario:${id}`);
      const before = found(await tx.scenario.findUnique({ where: { id, projectId } }));
      if (before.version !== edited) throw new AppError("conflict", message("conversations.errors.changed"));
      const version = edited + Number(!isDeepStrictEqual(before.content, content));
      await tx.scenario.update({ where: { id }, data: { content, version, active } });
      const details = { scenarioId: id, version, active, replaced: before.content };
      await audit(tx, { action: "scenario.saved", actorId: user.id, projectId, details });
      return { version };
    }),
});
