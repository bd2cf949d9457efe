import { randomUUID } from "node:crypto";
import { contentOf } from "@/lib/domain/pair";
import { type Relabelling, relabelled } from "@/lib/domain/pair-edit";
import { audit } from "@/lib/server/audit";
import type { PairStatus, Project } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import { followSamples } from "../templates/follow-samples";
import { closeReview } from "./close-review";
import { pairHash } from "./insert-pairs";
import { validateAgain } from "./validate-again";

type Revised = {
  id: string;
  oldId: string;
  pairId: string;
  hash: string;
  phenomenon: string[];
  language: string;
};

async function insertRevisions(tx: Db, userId: string, revised: Revised[]): Promise<void> {
  const oldIds = revised.map(({ oldId }) => oldId);
  await tx.pairRevision.updateMany({ where: { id: { in: oldIds } }, data: { current: null } });
  const rows = JSON.stringify(revised);
  await tx.$executeRaw`
    INSERT INTO "PairRevision" ("id", "pairId", "number", "hash", "phenomenon", "language", "createdById", "context",
      "prompt_for_understanding", "options", "answer", "prompt_for_generation", "reference", "fingerprint")
    SELECT n."id", r."pairId", r."number" + 1, n."hash", n."phenomenon", n."language", ${userId}::uuid, r."context",
      r."prompt_for_understanding", r."options", r."answer", r."prompt_for_generation", r."reference", r."fingerprint"
    FROM json_to_recordset(${rows}::json) n ("id" uuid, "oldId" uuid, "hash" text, "phenomenon" text[], "language" text)
      JOIN "PairRevision" r ON r."id" = n."oldId"`;
  // The words are the same, so a pair that was to be held for a linguist still is.
  await tx.$executeRaw`
    INSERT INTO "Flag" ("id", "projectId", "userId", "kind", "evidence", "revisionId", "originalId", "createdAt")
    SELECT gen_random_uuid(), f."projectId", f."userId", f."kind", f."evidence", n."id", f."originalId", f."createdAt"
    FROM json_to_recordset(${rows}::json) n ("id" uuid, "oldId" uuid, "pairId" uuid)
      JOIN "Flag" f ON f."revisionId" = n."oldId" AND f."kind" IN ('nearDuplicate', 'givesKeyAway')
      JOIN "Pair" p ON p."id" = n."pairId" AND p."decidedBy" IS NULL`;
}

/**
 * Gives each pair a revision with its new labels. Nobody has validated that revision, so it goes to
 * validation, or else keeps its status on the admin's word. The caller holds the review turn.
 */
export async function relabelPairs(
  tx: Db,
  { project, userId }: { project: Project; userId: string },
  ids: string[],
  edit: Relabelling,
): Promise<number> {
  const current = await tx.pairRevision.findMany({
    where: { pairId: { in: ids }, current: true },
    omit: { fingerprint: true },
  });
  const revised = current.flatMap((old): Revised[] => {
    const pair = relabelled(contentOf(old), edit);
    if (!pair) return [];
    const { phenomenon, language } = pair;
    return [
      { id: randomUUID(), oldId: old.id, pairId: old.pairId, hash: pairHash(pair), phenomenon, language },
    ];
  });
  const pairIds = revised.map(({ pairId }) => pairId);
  if (pairIds.length === 0) return 0;
  await closeReview(tx, project.id, pairIds);
  await insertRevisions(tx, userId, revised);

  const staying: PairStatus[] = edit.ifAccepted === "keep" ? ["rejected", "accepted"] : ["rejected"];
  await tx.pair.updateMany({
    where: { id: { in: pairIds }, status: { in: staying } },
    data: { decidedBy: "admin" },
  });
  const reopened = await tx.pair.updateManyAndReturn({
    where: { id: { in: pairIds }, status: { notIn: staying } },
    data: { status: "pending", decidedBy: null },
    select: { id: true },
  });
  const pending = new Set(reopened.map(({ id }) => id));
  await validateAgain(
    tx,
    project,
    revised.filter(({ pairId }) => pending.has(pairId)).map(({ id }) => id),
  );
  await followSamples(tx, project.id, pairIds);
  const details = { ...edit, pairIds };
  await audit(tx, { action: "pairs.relabelled", actorId: userId, projectId: project.id, details });
  return pairIds.length;
}
