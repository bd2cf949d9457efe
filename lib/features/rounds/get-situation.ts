import { z } from "zod";
import { message } from "@/lib/messages/message";
import { AppError, found } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { type Tries, triesOf } from "./attempt-rules";

export type Situation = { id: string; context: string; task: string; language: string } & Tries;

/**
 * Each writer walks the situations in a random order of their own, which spreads the round over
 * them. It wraps around, and leaves out those that the writer has fooled or has no tries left for.
 */
export const getSituation = defineUseCase({
  permission: "rounds:play",
  input: inProject.extend({
    roundId: z.uuid(),
    /** Where to go on from: this situation itself, or the one after it. */
    at: z.uuid().optional(),
    after: z.uuid().optional(),
  }),
  async run({ user }, { projectId, roundId, at, after }): Promise<{ situation: Situation | null }> {
    const round = found(await db().round.findUnique({ where: { id: roundId, projectId } }));
    if (round.closedAt) throw new AppError("conflict", message("errors.roundClosed"));
    const [next] = await db().$queryRaw<Omit<Situation, keyof Tries>[]>`
      SELECT r."id", r."context", r."prompt_for_generation" AS "task", r."language"
      FROM "Pair" p JOIN "PairRevision" r ON r."pairId" = p."id" AND r."current"
      WHERE p."projectId" = ${projectId}::uuid AND p."status" = 'accepted' AND r."prompt_for_generation" IS NOT NULL
        AND r."id" NOT IN (
          SELECT "revisionId" FROM "Attempt" WHERE "roundId" = ${roundId}::uuid AND "writerId" = ${user.id}::uuid
          GROUP BY 1 HAVING bool_or("modelVerdict" = 'fits')
            OR count(*) FILTER (WHERE "modelVerdict" NOT IN ('failed', 'waiting')) >= ${round.triesPerSituation})
      ORDER BY r."id" = ${at ?? null}::uuid DESC,
               md5(r."id"::text || ${user.id}) > md5(${after ?? at ?? null}::text || ${user.id}) DESC,
               md5(r."id"::text || ${user.id})
      LIMIT 1`;
    if (!next) return { situation: null };
    const attempts = await db().attempt.findMany({
      where: { roundId, writerId: user.id, revisionId: next.id },
    });
    return { situation: { ...next, ...triesOf(attempts, round.triesPerSituation) } };
  },
});
