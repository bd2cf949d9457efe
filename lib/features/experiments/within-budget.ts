import { costOf, type Prices } from "@/lib/domain/cost";
import { message } from "@/lib/messages/message";
import { tokensToPay } from "@/lib/models/count-tokens";
import { db } from "@/lib/server/runtime";
import type { CachedCall } from "../runs/cached-call";

export const budgetSpent = message("experiments.errors.budgetSpent");

/** All arms, on any worker, draw on one sum. Calls already under way still end, so it can be passed by those. */
export function withinBudget(id: string, endpoint: Prices & { name: string }, call: CachedCall): CachedCall {
  return async (request, sample, signal) => {
    const { budget, spent } = await db().experiment.findUniqueOrThrow({ where: { id } });
    // A price can be removed after the start.
    if (budget !== null && costOf(endpoint, 0, 0) === null) {
      const problem = message("experiments.errors.noPrice", { name: endpoint.name });
      return { ok: false, failure: { kind: "fatal", problem } };
    }
    if (budget !== null && (spent ?? budget) >= budget)
      return { ok: false, failure: { kind: "fatal", problem: budgetSpent } };

    const result = await call(request, sample, signal);
    if (!result.ok || result.cached || spent === null) return result;
    const cost = costOf(endpoint, ...tokensToPay(request, result.reply));
    if (cost !== 0)
      await db()
        .$executeRaw`UPDATE "Experiment" SET "spent" = "spent" + ${cost}::float8 WHERE "id" = ${id}::uuid`;
    return result;
  };
}
