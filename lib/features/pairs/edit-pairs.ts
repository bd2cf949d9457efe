import { z } from "zod";
import { type PairEdit, pairEdit } from "@/lib/domain/pair-edit";
import { pairFilter } from "@/lib/domain/pair-filter";
import { message } from "@/lib/messages/message";
import { audit } from "@/lib/server/audit";
import type { ProjectAccess } from "@/lib/server/authorize";
import { AppError } from "@/lib/server/errors";
import { type Db, db, transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { requirePhenomena } from "../phenomena/missing-phenomena";
import { takeReviewTurn } from "./close-review";
import { fromMatching } from "./matching";
import { relabelPairs } from "./relabel-pairs";
import { storeDecision } from "./store-decision";

const batchSize = 1000;

/** `count` is how many the admin was shown. If more match by now, nothing is edited. */
const allMatching = z.object({ filter: pairFilter.strict(), count: z.int().min(1) });

export type Edited = { chosen: number; changed: number };

/** As joined text, since a million rows would hold up the event loop. */
async function matchingBatches(
  projectId: string,
  { filter, count }: z.output<typeof allMatching>,
): Promise<string[]> {
  const batches = await db().$queryRaw<{ ids: string; size: number }[]>`
    SELECT string_agg("id"::text, ',') AS "ids", count(*)::int AS "size"
    FROM (SELECT p."id", (row_number() OVER (ORDER BY p."position") - 1) / ${batchSize}::int AS "batch"
          ${fromMatching(projectId, filter)}) m
    GROUP BY "batch" ORDER BY "batch"`;
  const now = batches.reduce((sum, { size }) => sum + size, 0);
  if (now > count) throw new AppError("conflict", message("browse.errors.moreMatch", { now, count }));
  return batches.map(({ ids }) => ids);
}

/** Credit and licence are no part of a revision, so the event keeps what they were. */
async function setTerms(
  tx: Db,
  by: { projectId: string; actorId: string },
  ids: string[],
  field: "credit" | "licence",
  after: string | null,
): Promise<number> {
  const pairs = await tx.pair.findMany({
    where: { id: { in: ids } },
    select: { id: true, credit: true, licence: true },
  });
  const differing = pairs.filter((pair) => pair[field] !== after);
  const pairIds = differing.map(({ id }) => id);
  if (pairIds.length === 0) return 0;
  await tx.pair.updateMany({ where: { id: { in: pairIds } }, data: { [field]: after } });
  const before = Object.fromEntries(
    differing.flatMap((pair) => (pair[field] ? [[pair.id, pair[field]]] : [])),
  );
  await audit(tx, { action: "pairs.termsSet", ...by, details: { field, before, after, pairIds } });
  return pairIds.length;
}

function apply(tx: Db, { project, user }: ProjectAccess, ids: string[], edit: PairEdit): Promise<number> {
  const by = { projectId: project.id, actorId: user.id };
  if ("ifAccepted" in edit) return relabelPairs(tx, { project, userId: user.id }, ids, edit);
  if ("text" in edit) {
    return setTerms(tx, by, ids, edit.action === "setCredit" ? "credit" : "licence", edit.text || null);
  }
  return storeDecision(tx, by, ids, edit.action === "accept" ? "accepted" : "rejected");
}

/**
 * One edit of many pairs. Each thousand is a transaction, so that annotators' requests come between
 * them. A pair that has the edit already is left alone, so one that was cut short can be sent again.
 */
export const editPairs = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({
    pairs: z.union([z.array(z.uuid()).min(1).max(batchSize), allMatching]),
    edit: pairEdit,
  }),
  async run(access, { projectId, pairs, edit }): Promise<Edited> {
    if (edit.action === "addPhenomenon") {
      await requirePhenomena(db(), projectId, [edit.phenomenon], "edit.phenomenon");
    }
    const ticked = Array.isArray(pairs);
    const edited = { chosen: 0, changed: 0 };
    for (const batch of ticked ? [pairs.join(",")] : await matchingBatches(projectId, pairs)) {
      await transaction(async (tx) => {
        await takeReviewTurn(tx, projectId);
        // Asked again, since validators may have decided a pair since the edit began.
        const chosen = await tx.$queryRaw<{ id: string }[]>`
          SELECT p."id" ${fromMatching(projectId, ticked ? {} : pairs.filter)}
            AND p."id" = ANY (${batch.split(",")}::uuid[])`;
        const ids = chosen.map(({ id }) => id);
        edited.chosen += ids.length;
        edited.changed += await apply(tx, access, ids, edit);
      });
    }
    return edited;
  },
});
