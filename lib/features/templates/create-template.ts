import { z } from "zod";
import { templateContent } from "@/lib/domain/templates/template";
import { nameText } from "@/lib/domain/text";
import { audit } from "@/lib/server/audit";
import { transaction } from "@/lib/server/runtime";
import { onNameTaken } from "@/lib/server/unique";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { requireUsable } from "./require-usable";

export const createTemplate = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({
    name: nameText,
    modelWritten: z.boolean().default(false),
    ...templateContent.shape,
  }),
  async run({ user }, { projectId, name, modelWritten, ...content }): Promise<{ templateId: string }> {
    await requireUsable(projectId, content);
    return transaction(async (tx) => {
      const { id: templateId } = await tx.template
        .create({ data: { projectId, name, modelWritten, versions: { create: { number: 1, content } } } })
        .catch(onNameTaken(name));
      await audit(tx, { action: "template.created", actorId: user.id, projectId, details: { templateId } });
      return { templateId };
    });
  },
});
