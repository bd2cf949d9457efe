import type { Prisma, Round } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import { type AttemptView, abandonedBefore, attemptView } from "./attempt-rules";

/** The tries that a writer's own budget and the round's still allow. Null is no limit. */
export type Budgets = { own: number | null; round: number | null };

export type Tries = {
  attempts: AttemptView[];
  /** At this situation, within both budgets. */
  triesLeft: number;
  /** In the round, within the writer's own budget. */
  ownTriesLeft: number | null;
};

/** A call under way holds a try, and a failed one gives it back. */
export async function budgetsLeft(tx: Db, round: Round, writerId: string): Promise<Budgets> {
  const costing: Prisma.AttemptWhereInput = {
    roundId: round.id,
    modelVerdict: { not: "failed" },
    NOT: { modelVerdict: "waiting", askedAt: { lt: abandonedBefore() } },
  };
  const left = async (budget: number | null, where: Prisma.AttemptWhereInput): Promise<number | null> =>
    budget === null ? null : Math.max(0, budget - (await tx.attempt.count({ where })));
  return {
    own: await left(round.triesPerPerson, { ...costing, writerId }),
    round: await left(round.triesInAll, costing),
  };
}

/** One writer's tries at one situation. A fool ends the situation. */
export async function triesAt(
  tx: Db,
  round: Round,
  place: { revisionId: string; writerId: string },
  budgets: Budgets,
): Promise<Tries> {
  const rows = await tx.attempt.findMany({
    where: { roundId: round.id, ...place },
    orderBy: { askedAt: "asc" },
  });
  const attempts = rows.map(attemptView);
  const used = attempts.filter(({ verdict }) => verdict !== "failed").length;
  const here = attempts.some(({ verdict }) => verdict === "fooled") ? 0 : round.triesPerSituation - used;
  const triesLeft = Math.max(0, Math.min(here, budgets.own ?? here, budgets.round ?? here));
  return { attempts, triesLeft, ownTriesLeft: budgets.own };
}
