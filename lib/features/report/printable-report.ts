import { z } from "zod";
import { db } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { findByName, findProject } from "./find-by-name";
import { reportFile, type Subject } from "./report-file";

async function subjectOf(
  projectId: string,
  { release, ratings }: { release?: string; ratings?: string },
): Promise<Subject> {
  if (ratings !== undefined) {
    const samples = await db().conversationSample.findMany({ where: { projectId }, select: { id: true } });
    if (samples.some(({ id }) => id === ratings)) return { sourceId: ratings };
    const sets = await db().ratingSet.findMany({ where: { projectId }, orderBy: { createdAt: "desc" } });
    return { sourceId: findByName(sets, ratings, undefined, "report.errors.noRatings").id };
  }
  const releases = await db().release.findMany({
    where: { projectId, runs: { some: { kind: "model", status: "finished" } } },
    orderBy: { createdAt: "desc" },
  });
  return { releaseId: findByName(releases, release, releases[0], "report.errors.noRelease").id };
}

/** A report for the command line, which names things as people do. */
export const printableReport = defineUseCase({
  permission: "system",
  input: z.object({ project: z.string(), release: z.string(), ratings: z.string() }).partial(),
  async run(_, names): ReturnType<typeof reportFile> {
    const project = await findProject(names.project);
    return reportFile(project, await subjectOf(project.id, names), null);
  },
});
