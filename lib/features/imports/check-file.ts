import type { ImportPlan } from "@/lib/domain/import-plan";
import { fileProblem } from "@/lib/formats/file-problem";
import type { FileSource } from "@/lib/formats/file-source";
import { type Message, message } from "@/lib/messages/message";
import { found, invalidField } from "@/lib/server/errors";
import type { Project } from "@/lib/server/generated/client";
import { beforeEveryId, inChunks } from "@/lib/server/in-chunks";
import { db } from "@/lib/server/runtime";
import { onFileThread } from "@/lib/server/thread-questions";
import { requireEndpoint } from "../endpoints/require-endpoint";
import { missingPhenomena } from "../phenomena/missing-phenomena";
import type checkOnThread from "./check-file.thread";
import type { CheckedFile, FileAnswers } from "./check-file.thread";
import type { ImportReport } from "./import-report";

export async function checkPlan(project: Project, { kind, releaseId, judgeId }: ImportPlan): Promise<void> {
  if (kind !== "outputs") return;
  if (!releaseId) throw invalidField("releaseId", message("imports.errors.releaseNeeded"));
  found(await db().release.findUnique({ where: { id: releaseId, projectId: project.id } }));
  if (judgeId) await requireEndpoint(db(), project, judgeId, "judgeId");
}

function targetsIn(releaseId: string | undefined): Promise<string[]> {
  return inChunks<string>(
    beforeEveryId,
    (after) => db().$queryRaw`
      SELECT max(r."id"::text COLLATE "C") AS "last", json_agg(json_build_object(
        'revisionId', r."id", 'options', r."options", 'key', r."answer", 'generates', r."prompt_for_generation" IS NOT NULL,
        'ids', array_remove(ARRAY[p."id"::text, p."externalId", p."extra" ->> 'original_id'], NULL)))::text AS "part"
      FROM (SELECT "revisionId" FROM "ReleaseItem" WHERE "releaseId" = ${releaseId}::uuid AND "revisionId" > ${after}::uuid
            ORDER BY "releaseId", "revisionId" LIMIT 2000) i
        JOIN "PairRevision" r ON r."id" = i."revisionId" JOIN "Pair" p ON p."id" = r."pairId"`,
  );
}

function obstacle(
  { simulated, found: read }: ImportReport,
  project: Project,
  plan: ImportPlan,
): Message | null {
  if (simulated && !project.simulated) return message("errors.simulatedFile");
  const hasReplies = read.kind === "outputs" && read.systems.some(({ replies }) => replies > 0);
  return hasReplies && !plan.judgeId ? message("imports.errors.judgeNeeded") : null;
}

const unheard = async (): Promise<void> => undefined;

export type CheckOptions = { folder?: string; mostRows?: number; stop?: AbortSignal } & Partial<
  Omit<FileAnswers, "read">
>;

/** Reads a file on a thread and stores nothing. With a `folder`, it leaves the rows there for `storeFile`. */
export async function checkFile(
  project: Project,
  source: FileSource,
  plan: ImportPlan,
  options: CheckOptions = {},
): Promise<CheckedFile> {
  const { folder = null, mostRows, stop, progress = unheard, spooled = unheard } = options;
  await checkPlan(project, plan);
  const targets = plan.kind === "outputs" ? await targetsIn(plan.releaseId) : [];
  // A copy, as a part of a larger buffer would take all of it across.
  const answers: FileAnswers = {
    progress,
    spooled,
    read: async (range) => new Uint8Array(await source.read(...range)),
  };
  const job = { name: source.name, size: source.size, plan, targets, folder, mostRows };
  const checked = await onFileThread<typeof checkOnThread>("check-file", job, answers, stop);
  const { report } = checked;
  if (report.found.kind === "pairs") {
    report.found.newPhenomena = await missingPhenomena(db(), project.id, report.found.newPhenomena);
  }
  const problem = obstacle(report, project, plan);
  if (problem) {
    report.problems.unshift(fileProblem(problem));
    report.problemCount++;
    report.stopped = true;
  }
  return checked;
}

/** All or nothing, unless bad rows are to be skipped and some row is good. */
export function mayStore({ stopped, problemCount, read }: ImportReport, plan: ImportPlan): boolean {
  return !stopped && (problemCount === 0 || (plan.skipBadRows && read > 0));
}
