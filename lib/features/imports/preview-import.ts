import { z } from "zod";
import { importPlan } from "@/lib/domain/import-plan";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { checkFile } from "./check-file";
import type { ImportReport } from "./import-report";
import { uploadedFile } from "./uploaded-file";

/** Enough for most files whole, and quick enough to be run again at each change of the mapping. */
const mostRows = { pairs: 5000, outputs: 20_000, ratings: 60_000 };

export const previewImport = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ uploadId: z.uuid(), ...importPlan.shape }),
  async run({ project }, { projectId, uploadId, ...plan }): Promise<ImportReport> {
    const source = await uploadedFile(projectId, uploadId);
    return (await checkFile(project, source, plan, { mostRows: mostRows[plan.kind] })).report;
  },
});
