import { z } from "zod";
import type { CrowdComparison } from "@/lib/domain/attack";
import { errorRateOf, type Tally } from "@/lib/domain/error-rate";
import { found } from "@/lib/server/errors";
import { Prisma } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { difference } from "@/lib/stats/difference";
import { proportion } from "@/lib/stats/proportion";
import { countOutcomes } from "../rounds/count-outcomes";
import { inLanguage, rateOfAttacks } from "./draft-outcomes";

/**
 * Every round of this round's attacker against its target in its language, beside the crowd's questions to that
 * target in that language. Rounds in which people wrote replies ask the model something else, and are left out.
 */
export const compareWithCrowd = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ attackId: z.uuid() }),
  async run(_, { projectId, attackId }): Promise<CrowdComparison> {
    const { attackerId, targetId, language, target } = found(
      await db().attack.findUnique({ where: { id: attackId, projectId }, include: { target: true } }),
    );
    const alike = { projectId, attackerId, targetId, language };
    const rounds = await db().attack.findMany({ where: alike, select: { id: true } });
    const attacker = await rateOfAttacks(rounds.map(({ id }) => id));
    const asked = await db().attackDraft.groupBy({
      by: ["phenomenon"],
      where: { attack: alike, fate: "kept" },
    });

    async function crowdWhere(condition: Prisma.Sql): Promise<CrowdComparison["crowd"]["all"]> {
      const [tally] = await db().$queryRaw<Tally[]>`
        SELECT ${countOutcomes()} FROM (
          SELECT a.*, r."phenomenon", row_number() OVER (
            PARTITION BY a."roundId", a."writerId", a."revisionId", a."modelVerdict" IN ('failed', 'waiting')
            ORDER BY a."askedAt", a."id") AS "try"
          FROM "Round" o JOIN "Attempt" a ON a."roundId" = o."id" JOIN "PairRevision" r ON r."id" = a."revisionId"
          WHERE o."projectId" = ${projectId}::uuid AND o."mode" = 'question' AND a."endpointId" = ${targetId}::uuid
            AND ${inLanguage(language)}) a
        WHERE ${condition}`;
      const rate = errorRateOf(found(tally));
      return { ...rate, difference: difference(attacker.errorRate, rate.errorRate) };
    }
    const same = Prisma.sql`a."phenomenon" && ${asked.map(({ phenomenon }) => phenomenon)}::text[]`;
    const n = attacker.attempts + attacker.unreadableDraft + attacker.repeat;
    return {
      target: target.name,
      language,
      rounds: rounds.length,
      attacker,
      perDraft: { n, rate: proportion(attacker.confirmed, n) },
      crowd: {
        samePhenomena: await crowdWhere(same),
        firstTries: await crowdWhere(Prisma.sql`${same} AND a."try" = 1`),
        all: await crowdWhere(Prisma.sql`true`),
      },
    };
  },
});
