import type { Download } from "@/lib/domain/download";
import type { Locale } from "@/lib/messages/locale";
import { audit } from "@/lib/server/audit";
import type { Project } from "@/lib/server/generated/client";
import { onThread } from "@/lib/server/off-thread";
import { db } from "@/lib/server/runtime";
import { gatherConversations } from "./gather-conversations";
import { gatherRatingSet, gatherRelease, type ReportData } from "./gather-report";
import type writeReport from "./report.thread";

export type Subject = { releaseId: string } | { sourceId: string };

/** `actorId` is null for the command line. */
export async function reportFile(
  project: Project,
  subject: Subject,
  actorId: string | null,
  locale?: Locale,
): Promise<{ file: Download; data: ReportData }> {
  const data = await ("releaseId" in subject
    ? gatherRelease(project, subject.releaseId)
    : ((await gatherConversations(project, subject.sourceId)) ?? gatherRatingSet(project, subject.sourceId)));
  const body = await onThread<typeof writeReport>("report", { ...data, locale });
  await audit(db(), { action: "report.exported", actorId, projectId: project.id, details: subject });
  const fileName = `${project.simulated ? "simulated-" : ""}report.html`;
  return { file: { fileName, contentType: "text/html; charset=utf-8", body }, data };
}
