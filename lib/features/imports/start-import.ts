import { z } from "zod";
import { importPlan } from "@/lib/domain/import-plan";
import { enqueue } from "@/lib/server/queue";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { checkPlan } from "./check-file";
import { uploadedFile } from "./uploaded-file";

export const startImport = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ uploadId: z.uuid(), ...importPlan.shape }),
  async run({ user, project }, { projectId, uploadId, ...plan }): Promise<{ importId: string }> {
    const { name: fileName } = await uploadedFile(projectId, uploadId);
    await checkPlan(project, plan);
    const { id } = await db().import.create({
      data: { projectId, userId: user.id, uploadId, fileName, plan },
    });
    await enqueue({ kind: "import", id });
    return { importId: id };
  },
});
