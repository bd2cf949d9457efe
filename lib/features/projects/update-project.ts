import { projectSettings } from "@/lib/domain/project-settings";
import { audit } from "@/lib/server/audit";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";

export const updateProject = defineUseCase({
  permission: "project:manage",
  input: inProject.extend(projectSettings.partial().shape),
  run: ({ user }, { projectId, ...settings }): Promise<void> =>
    transaction(async (tx) => {
      await tx.project.update({ where: { id: projectId }, data: settings });
      await audit(tx, { action: "project.updated", actorId: user.id, projectId, details: settings });
    }),
});
