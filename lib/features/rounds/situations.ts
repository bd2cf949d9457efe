import type { Prisma } from "@/lib/server/generated/client";

/** Rounds are played on accepted pairs' generation tasks. */
export function situationsOf(projectId: string): Prisma.PairRevisionWhereInput {
  return { current: true, prompt_for_generation: { not: null }, pair: { projectId, status: "accepted" } };
}
