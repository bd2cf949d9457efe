import { z } from "zod";
import { pairContent, phenomenonName } from "@/lib/domain/pair";
import { requiredText } from "@/lib/domain/text";
import { audit } from "@/lib/server/audit";
import { found } from "@/lib/server/errors";
import { transaction } from "@/lib/server/runtime";
import { onNameTaken } from "@/lib/server/unique";
import { defineUseCase, inProject } from "@/lib/server/use-case";

export const savePhenomenon = defineUseCase({
  permission: "rubrics:write",
  input: inProject.extend({
    name: phenomenonName,
    /** Saying which is meant keeps a new phenomenon from replacing one of the same name. */
    isNew: z.boolean(),
    guideline: requiredText(),
    example: pairContent.optional(),
    offered: z.boolean().default(true),
  }),
  run: ({ user }, { projectId, name, isNew, ...data }): Promise<void> =>
    transaction(async (tx) => {
      const where = { projectId_name: { projectId, name } };
      const before = isNew ? null : found(await tx.phenomenon.findUnique({ where }));
      if (before) await tx.phenomenon.update({ where, data });
      else await tx.phenomenon.create({ data: { projectId, name, ...data } }).catch(onNameTaken(name));
      // The event keeps the text that was replaced.
      const replaced = before && { guideline: before.guideline, example: before.example };
      await audit(tx, {
        action: "phenomenon.saved",
        actorId: user.id,
        projectId,
        details: { name, replaced },
      });
    }),
});
