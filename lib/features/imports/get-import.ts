import { z } from "zod";
import type { ImportPlan, ImportProgress } from "@/lib/domain/import-plan";
import type { Message } from "@/lib/messages/message";
import { found } from "@/lib/server/errors";
import type { Import } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import type { JobProblem } from "../jobs/hold-job";
import type { ImportReport } from "./import-report";

export type ImportView = Pick<Import, "id" | "uploadId" | "fileName" | "createdAt"> & {
  plan: ImportPlan;
  status: "running" | "failed" | "cancelled" | "finished";
  problem: Message | null;
  progress: ImportProgress | null;
  report: ImportReport | null;
};

function viewOf({
  id,
  uploadId,
  fileName,
  createdAt,
  plan,
  status,
  problem,
  progress,
  report,
}: Import): ImportView {
  return {
    ...{ id, uploadId, fileName, createdAt },
    plan: plan as ImportPlan,
    status: status === "paused" ? "failed" : status,
    problem: (problem as JobProblem | null)?.message ?? null,
    progress: progress as ImportProgress | null,
    report: report as ImportReport | null,
  };
}

export const getImport = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ importId: z.uuid() }),
  run: async (_, { projectId, importId }): Promise<ImportView> =>
    viewOf(found(await db().import.findUnique({ where: { id: importId, projectId } }))),
});

/** The newest twenty. */
export const listImports = defineUseCase({
  permission: "project:manage",
  input: inProject,
  run: async (_, { projectId }): Promise<ImportView[]> =>
    (await db().import.findMany({ where: { projectId }, orderBy: { createdAt: "desc" }, take: 20 })).map(
      viewOf,
    ),
});
