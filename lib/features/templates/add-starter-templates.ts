import { type StarterTemplate, starterTemplates } from "@/lib/domain/starter/templates";
import { audit } from "@/lib/server/audit";
import { type Db, transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";

/** Returns its id, or null where the project has it already, or has another by its name. */
export async function insertStarterTemplate(
  tx: Db,
  projectId: string,
  { id: starterId, name, pair, tables }: StarterTemplate,
): Promise<string | null> {
  const [template] = await tx.template.createManyAndReturn({
    data: { projectId, starterId, name, modelWritten: true },
    skipDuplicates: true,
  });
  if (!template) return null;
  await tx.templateVersion.create({
    data: { templateId: template.id, number: 1, content: { pair, tables } },
  });
  return template.id;
}

export const addStarterTemplates = defineUseCase({
  permission: "project:manage",
  input: inProject,
  run: ({ user }, { projectId }): Promise<{ added: number }> =>
    transaction(async (tx) => {
      let added = 0;
      for (const starter of starterTemplates) {
        if (await insertStarterTemplate(tx, projectId, starter)) added++;
      }
      await audit(tx, { action: "templates.starterAdded", actorId: user.id, projectId, details: { added } });
      return { added };
    }),
});
