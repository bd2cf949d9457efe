import { z } from "zod";
import { type FieldChange, pairChanges } from "@/lib/domain/pair-changes";
import { can } from "@/lib/domain/permissions";
import { found } from "@/lib/server/errors";
import type { Split } from "@/lib/server/generated/enums";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { peoplesDecisions } from "./peoples-decisions";

export type PairEvent = { at: Date; person: string | null } & (
  | { kind: "revision"; number: number; changes: FieldChange[] }
  | { kind: "decision"; by: "validators" | "linguist"; accepted: boolean; number: number }
  | { kind: "pairs.decided" | "pairs.followedSample"; status: "accepted" | "rejected" | "pending" }
  | { kind: "pairs.termsSet"; field: "credit" | "licence"; before: string | null; after: string | null }
  | { kind: "release"; releaseId: string; name: string; split: Split; number: number }
);

function bulkEvents(projectId: string, pairId: string): Promise<PairEvent[]> {
  return db().$queryRaw<PairEvent[]>`
    SELECT e."action" AS "kind", e."createdAt" AS "at", u."name" AS "person", e."details" ->> 'status' AS "status",
      e."details" ->> 'field' AS "field", e."details" -> 'before' ->> ${pairId}::text AS "before", e."details" ->> 'after' AS "after"
    FROM "AuditEvent" e LEFT JOIN "User" u ON u."id" = e."actorId"
    WHERE e."details" -> 'pairIds' @> ${JSON.stringify([pairId])}::jsonb AND e."projectId" = ${projectId}::uuid
      AND e."action" IN ('pairs.decided', 'pairs.followedSample', 'pairs.termsSet')`;
}

async function releaseEvents(
  projectId: string,
  revisions: { id: string; number: number }[],
): Promise<PairEvent[]> {
  const releases = await db().release.findMany({
    where: { projectId },
    select: { id: true, name: true, createdAt: true },
  });
  // The releases are named, because an item is indexed by its release first.
  const items = await db().releaseItem.findMany({
    where: {
      releaseId: { in: releases.map(({ id }) => id) },
      revisionId: { in: revisions.map(({ id }) => id) },
    },
  });
  return items.map(({ releaseId, revisionId, split }) => {
    const { name, createdAt: at } = found(releases.find(({ id }) => id === releaseId));
    const { number } = found(revisions.find(({ id }) => id === revisionId));
    return { kind: "release", at, person: null, releaseId, name, split, number };
  });
}

/** Oldest first. A writer gets the revisions alone and no name but their own: a decision's time could tell who voted. */
export const getPairHistory = defineUseCase({
  permission: "pairs:write",
  input: inProject.extend({ pairId: z.uuid() }),
  async run({ user, roles }, { projectId, pairId }): Promise<PairEvent[]> {
    const isAdmin = can(roles, "project:manage");
    const { id, revisions } = found(
      await db().pair.findUnique({
        where: { id: pairId, projectId, status: { not: "gold" }, authorId: isAdmin ? undefined : user.id },
        include: {
          revisions: { include: { createdBy: { select: { name: true } } }, orderBy: { number: "asc" } },
        },
      }),
    );
    const events = revisions.map((revision, index): PairEvent => {
      const { number, createdAt: at, createdBy, createdById } = revision;
      const person = isAdmin || createdById === user.id ? (createdBy?.name ?? null) : null;
      return {
        kind: "revision",
        at,
        person,
        number,
        changes: pairChanges(revisions[index - 1] ?? revision, revision),
      };
    });
    if (!isAdmin) return events;

    const decisions = await peoplesDecisions(
      db(),
      revisions.map((revision) => revision.id),
    );
    for (const revision of revisions) {
      const decision = decisions.get(revision.id);
      if (!decision) continue;
      const { at, by, accepted } = decision;
      events.push({ kind: "decision", at, person: null, by, accepted, number: revision.number });
    }
    events.push(...(await bulkEvents(projectId, id)), ...(await releaseEvents(projectId, revisions)));
    return events.sort((one, other) => one.at.getTime() - other.at.getTime());
  },
});
