import { runSettings } from "@/lib/domain/run-settings";
import { found } from "@/lib/server/errors";
import { sha256 } from "@/lib/server/sha256";
import { insertPendingVerdicts, insertRun } from "../../runs/insert-run";
import type { OutputsFound } from "../import-report";
import type { Store } from "./store";

/** Each system becomes a run, whose only calls are its judge's. A worker finds those by itself. */
export const storeOutputs: Store<OutputsFound> = async (tx, { project, plan }, read, batches) => {
  const [projectId, releaseId] = [project.id, found(plan.releaseId)];
  const ids: string[] = [];
  const fresh = new Map<string, string>();
  for (const { name: importedSystem, replies, hash } of (await read).systems) {
    const judgeId = (replies > 0 && plan.judgeId) || null;
    const importHash = sha256(`${hash} ${releaseId} ${judgeId}`);
    const before = await tx.run.findUnique({ where: { projectId_importHash: { projectId, importHash } } });
    const run = {
      ...runSettings.parse({}),
      projectId,
      releaseId,
      endpointId: null,
      judgeId,
      importedSystem,
      importHash,
    };
    const { id } = before ?? (await insertRun(tx, run));
    ids.push(id);
    if (!before) fresh.set(importedSystem, id);
  }
  const runIds = JSON.stringify(Object.fromEntries(fresh));
  let added = 0;
  for await (const json of batches) {
    added += await tx.$executeRaw`
      INSERT INTO "Output" ("id", "runId", "revisionId", "half", "sample", "status", "choice", "text", "thinking")
      SELECT gen_random_uuid(), run."value"::uuid, o."revisionId", o."half", o."sample", o."status", o."choice", o."text", o."thinking"
      FROM json_to_recordset(${json}::json) AS o (
        "system" text, "revisionId" uuid, "half" "Half", "sample" int, "status" "CallStatus", "choice" int, "text" text, "thinking" text)
        JOIN json_each_text(${runIds}::json) run ON run."key" = o."system"`;
  }
  for (const id of fresh.values()) await insertPendingVerdicts(tx, id);
  await tx.run.updateMany({
    where: { id: { in: [...fresh.values()] }, judgeCalls: { none: {} } },
    data: { status: "finished", finishedAt: new Date() },
  });
  return { added, ids };
};
