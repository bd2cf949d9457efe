import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { templateContent } from "@/lib/domain/templates/template";
import { nameText } from "@/lib/domain/text";
import { message } from "@/lib/messages/message";
import { audit } from "@/lib/server/audit";
import { AppError } from "@/lib/server/errors";
import { db, transaction } from "@/lib/server/runtime";
import { onNameTaken } from "@/lib/server/unique";
import { defineUseCase } from "@/lib/server/use-case";
import { takeReviewTurn } from "../pairs/close-review";
import { inTemplate, newestVersion } from "./in-template";
import { requireUsable } from "./require-usable";

/** A version that has been sampled stays as its validators saw it, and the edit becomes the next one. */
export const reviseTemplate = defineUseCase({
  permission: "project:manage",
  input: inTemplate.extend({
    /** The number of the version that was edited. */
    version: z.int().min(1),
    name: nameText,
    ...templateContent.shape,
  }),
  async run({ user }, { projectId, templateId, version, name, ...content }): Promise<{ version: number }> {
    await newestVersion(db(), projectId, templateId);
    await requireUsable(projectId, content);
    return transaction(async (tx) => {
      await takeReviewTurn(tx, projectId);
      const newest = await newestVersion(tx, projectId, templateId);
      await tx.template.update({ where: { id: templateId }, data: { name } }).catch(onNameTaken(name));
      if (isDeepStrictEqual(content, newest.content)) return { version: newest.number };
      if (version !== newest.number) throw new AppError("conflict", message("templates.errors.changed"));
      const { number } = await (newest.seed === null
        ? tx.templateVersion.update({ where: { id: newest.id }, data: { content } })
        : tx.templateVersion.create({ data: { templateId, number: version + 1, content } }));
      const details = { templateId, version: number };
      await audit(tx, { action: "template.revised", actorId: user.id, projectId, details });
      return { version: number };
    });
  },
});
