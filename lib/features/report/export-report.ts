import { z } from "zod";
import type { Download } from "@/lib/domain/download";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { reportFile } from "./report-file";

export const exportReleaseReport = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ releaseId: z.uuid() }),
  run: async ({ user, project }, { releaseId }): Promise<Download> =>
    (await reportFile(project, { releaseId }, user.id)).file,
});

/** For an imported file. An anchor sample is in the report of its release. */
export const exportRatingsReport = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ sourceId: z.uuid() }),
  run: async ({ user, project }, { sourceId }): Promise<Download> =>
    (await reportFile(project, { sourceId }, user.id)).file,
});
