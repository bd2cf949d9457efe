import { z } from "zod";
import type { Download } from "@/lib/domain/download";
import { locales } from "@/lib/messages/locale";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { reportFile } from "./report-file";

const inLanguage = inProject.extend({ locale: z.enum(locales).optional() });

export const exportReleaseReport = defineUseCase({
  permission: "project:manage",
  input: inLanguage.extend({ releaseId: z.uuid() }),
  run: async ({ user, project }, { releaseId, locale }): Promise<Download> =>
    (await reportFile(project, { releaseId }, user.id, locale)).file,
});

/** For an imported file or a sample of conversations. An anchor sample is in the report of its release. */
export const exportRatingsReport = defineUseCase({
  permission: "project:manage",
  input: inLanguage.extend({ sourceId: z.uuid() }),
  run: async ({ user, project }, { sourceId, locale }): Promise<Download> =>
    (await reportFile(project, { sourceId }, user.id, locale)).file,
});
