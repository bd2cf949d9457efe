import type { Prisma } from "@/lib/server/generated/client";
import { onThread } from "@/lib/server/off-thread";
import { db } from "@/lib/server/runtime";
import { type CostEstimate, type Helpers, type PricedArm, pairsWalked } from "./estimate-cost";
import type * as jobs from "./experiments.thread";

/** What the arms would cost on the pairs that `covered` finds, from a walk over some of them. */
export async function estimateOn(
  covered: Prisma.PairRevisionWhereInput,
  arms: PricedArm[],
  helpers: Helpers,
): Promise<CostEstimate> {
  const pairs = await db().pairRevision.count({ where: covered });
  const some = await db().pairRevision.findMany({
    where: covered,
    orderBy: { hash: "asc" },
    take: pairsWalked,
  });
  return onThread<typeof jobs.estimateOf>("experiments", [arms, some, pairs, helpers], "estimateOf");
}
