import { onThread } from "@/lib/server/off-thread";
import { db } from "@/lib/server/runtime";
import { defineUseCase, noInput } from "@/lib/server/use-case";
import type fingerprints from "./fingerprints.thread";

const pairsATurn = 500;

/**
 * Gives a few more imported pairs their fingerprints, in the order in which validators meet them. These
 * serve only to catch a writer who copies, so a project waits until it has an annotator. A repeat is harmless.
 */
export const catchUpFingerprints = defineUseCase({
  permission: "system",
  input: noInput,
  async run(): Promise<void> {
    const backlog = await db().fingerprintBacklog.findFirst({
      where: { project: { memberships: { some: { role: "annotator", removedAt: null } } } },
      orderBy: { id: "asc" },
    });
    if (!backlog) return;
    const { id, projectId, after, upTo } = backlog;
    const reached = Math.min(upTo, after + pairsATurn);
    const [lacking] = await db().$queryRaw<{ json: string | null }[]>`
      SELECT json_agg(r)::text AS "json" FROM "Pair" p JOIN "PairRevision" r ON r."pairId" = p."id"
      WHERE p."projectId" = ${projectId}::uuid AND p."position" > ${after} AND p."position" <= ${reached} AND r."fingerprint" = '{}'`;
    if (lacking?.json) {
      const made = await onThread<typeof fingerprints>("fingerprints", lacking.json);
      await db().$executeRaw`
        UPDATE "PairRevision" r SET "fingerprint" = f."fingerprint"
        FROM json_to_recordset(${made}::json) AS f ("id" uuid, "fingerprint" int[]) WHERE r."id" = f."id"`;
    }
    if (reached === upTo) await db().fingerprintBacklog.deleteMany({ where: { id } });
    else await db().fingerprintBacklog.updateMany({ where: { id, after }, data: { after: reached } });
  },
});
