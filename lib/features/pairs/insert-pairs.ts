import { randomUUID } from "node:crypto";
import { contentOf, type PairContent } from "@/lib/domain/pair";
import { fingerprintOf } from "@/lib/domain/quality/near-duplicate";
import { batches } from "@/lib/server/batches";
import type { PairSource, Project } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import { sha256 } from "@/lib/server/sha256";

export type NewPair = PairContent & {
  externalId?: string | null;
  modelWritten?: boolean;
  credit?: string | null;
  licence?: string | null;
};

type Origin = {
  project: Project;
  source: PairSource;
  /** The writer or the importer. They have seen the key, so they never validate these. */
  userId: string;
  /** Skips validation, on an admin's word. */
  accept: boolean;
  /** Of a template's pairs, only the sample goes to validation. */
  template?: { templateId: string; templateVersionId: string; inSample: boolean };
};

export function pairHash(pair: PairContent): string {
  return sha256(JSON.stringify(contentOf(pair)));
}

/** Returns the ids of the pairs that were new. One that the project already has is passed over. */
export async function insertPairs(tx: Db, origin: Origin, pairs: NewPair[]): Promise<string[]> {
  const { project, source, userId, accept, template } = origin;
  const added: string[] = [];
  for (const batch of batches(pairs)) {
    const rows = batch.map((pair) => ({
      pair,
      pairId: randomUUID(),
      id: randomUUID(),
      hash: pairHash(pair),
    }));
    const inserted = await tx.pair.createManyAndReturn({
      data: rows.map(({ pair, pairId, hash }) => ({
        id: pairId,
        projectId: project.id,
        source,
        authorId: source === "crowd" || source === "mined" ? userId : null,
        modelWritten: pair.modelWritten ?? false,
        externalId: pair.externalId ?? null,
        credit: pair.credit ?? null,
        licence: pair.licence ?? null,
        originHash: hash,
        ...template,
        status: accept ? "accepted" : "pending",
        decidedBy: accept ? "admin" : null,
      })),
      select: { id: true },
      skipDuplicates: true,
    });
    const insertedIds = new Set(inserted.map(({ id }) => id));
    const fresh = rows.filter(({ pairId }) => insertedIds.has(pairId));
    await tx.pairRevision.createMany({
      data: fresh.map(({ pair, ...row }) => ({
        ...row,
        ...contentOf(pair),
        fingerprint: fingerprintOf(pair),
        number: 1,
        createdById: userId,
      })),
    });
    if (!accept && template?.inSample !== false) {
      const task = { projectId: project.id, kind: "validate", needed: project.reviewers } as const;
      await tx.task.createMany({
        data: fresh.map(({ id }) => ({ ...task, barred: [userId], revisionId: id })),
      });
    }
    added.push(...fresh.map(({ pairId }) => pairId));
  }
  return added;
}
