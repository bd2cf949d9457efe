import { z } from "zod";
import type { RoundMode } from "@/lib/domain/round";
import type { Stop, TaskProgress } from "@/lib/domain/task";
import { message } from "@/lib/messages/message";
import { AppError, found } from "@/lib/server/errors";
import { Prisma } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { limitNow, roomUnderCap } from "../participation/campaign-stop";
import { admission } from "../tasks/admit";
import { fromSituations } from "./situations";
import { budgetsLeft, type Tries, triesAt } from "./tries";

type Scene = { id: string; context: string; task: string; phenomenon: string[]; language: string };

type Progress = Pick<TaskProgress, "done" | "waiting">;

export type Situation = Scene & Tries & { mode: RoundMode };

/** `ended` says what has run out: the situations, the writer's budget or the round's. */
export type NextSituation =
  | { situation: Situation; ended: null; progress: Progress }
  | { situation: null; ended: "stopped"; stop: Stop }
  | { situation: null; ended: "situations" | "ownTries" | "roundTries" };

/**
 * Each writer walks the situations in a random order of their own, which spreads the round over
 * them. It wraps around, and leaves out those that the writer has fooled or has no tries left for.
 */
export const getSituation = defineUseCase({
  permission: "rounds:play",
  input: inProject.extend({
    roundId: z.uuid(),
    /** The situation to come back to, even if it is finished: its last verdict may not have been seen. */
    at: z.uuid().optional(),
    /** The situation to go on from. */
    after: z.uuid().optional(),
  }),
  async run({ user, project }, { projectId, roundId, at = null, after }): Promise<NextSituation> {
    const round = found(await db().round.findUnique({ where: { id: roundId, projectId } }));
    if (round.closedAt) throw new AppError("conflict", message("errors.roundClosed"));
    const { taking, ...admitted } = await admission(db(), { project, userId: user.id });
    const stop = admitted.stop ?? (taking && (await limitNow(taking, "try")));
    const languages = taking?.languages ?? [];
    const finished = Prisma.sql`
      SELECT "revisionId" FROM "Attempt" WHERE "roundId" = ${roundId}::uuid AND "writerId" = ${user.id}::uuid
      GROUP BY 1 HAVING bool_or("modelVerdict" = 'fooled')
        OR count(*) FILTER (WHERE "modelVerdict" NOT IN ('failed', 'waiting')) >= ${round.triesPerSituation}`;
    const [row] = await db().$queryRaw<(Scene & Progress)[]>`
      SELECT r."id", r."context", r."prompt_for_generation" AS "task", r."phenomenon", r."language",
        (SELECT count(*)::int FROM (${finished}) f) AS "done",
        (count(*) FILTER (WHERE r."id" NOT IN (${finished})) OVER ())::int AS "waiting"
      ${fromSituations(projectId, round.mode)}
        AND (cardinality(${languages}::text[]) = 0 OR r."language" = ANY (${languages}::text[]))
        AND (r."id" = ${at}::uuid OR r."id" NOT IN (${finished}))
      ORDER BY r."id" = ${at}::uuid DESC,
               md5(r."id"::text || ${user.id}) > md5(${after ?? at}::text || ${user.id}) DESC,
               md5(r."id"::text || ${user.id})
      LIMIT 1`;
    const budgets = await budgetsLeft(db(), round, user.id);
    if (row) {
      const { done, waiting, ...next } = row;
      const tries = await triesAt(db(), round, { revisionId: next.id, writerId: user.id }, budgets);
      const resumed = next.id === at && tries.attempts.length > 0;
      if (resumed || (!stop && budgets.own !== 0 && budgets.round !== 0)) {
        // A situation takes at least one try.
        const paidTries = taking ? await roomUnderCap(db(), taking, "try") : waiting;
        const left = Math.min(waiting, paidTries, budgets.own ?? waiting, budgets.round ?? waiting);
        return {
          situation: { ...next, ...tries, mode: round.mode },
          ended: null,
          progress: { done, waiting: left },
        };
      }
    }
    if (stop) return { situation: null, ended: "stopped", stop };
    if (budgets.round === 0) return { situation: null, ended: "roundTries" };
    return { situation: null, ended: budgets.own === 0 ? "ownTries" : "situations" };
  },
});
