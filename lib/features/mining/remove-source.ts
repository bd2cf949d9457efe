import { z } from "zod";
import { audit } from "@/lib/server/audit";
import { found } from "@/lib/server/errors";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { takeMiningTurn } from "./project-rules";

/** Erases its turns. Candidates that an annotator was shown stay as the record of that work, and are offered no more. */
export const removeSource = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ sourceId: z.uuid() }),
  run: ({ user }, { projectId, sourceId }): Promise<void> =>
    transaction(async (tx) => {
      await takeMiningTurn(tx, projectId);
      const where = { id: sourceId, projectId };
      found(await tx.dialogueSource.findUnique({ where, select: { id: true } }));
      await tx.dialogueSource.updateMany({ where, data: { turns: null, hash: null } });
      await tx.candidate.deleteMany({ where: { sourceId, refinements: { none: {} } } });
      await audit(tx, { action: "dialogue.removed", actorId: user.id, projectId, details: { sourceId } });
    }),
});
