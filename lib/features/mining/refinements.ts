import { z } from "zod";
import { found } from "@/lib/server/errors";
import type { Candidate, Prisma, Project, Refinement } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import { inProject } from "@/lib/server/use-case";
import { takeMiningTurn } from "./project-rules";

export const inRefinement = inProject.extend({ refinementId: z.uuid() });

export const refinable = {
  status: { in: ["open", "accepted"] },
  source: { hash: { not: null } },
} satisfies Prisma.CandidateWhereInput;

export const lapsed = { state: "lapsed", holding: null } as const;

/** Writing a pair takes longer than judging one. */
const shortestLeaseMinutes = 60;

export function freshLease({ leaseMinutes }: Project): { state: "leased"; holding: true; expiresAt: Date } {
  return {
    state: "leased",
    holding: true,
    expiresAt: new Date(Date.now() + Math.max(leaseMinutes, shortestLeaseMinutes) * 60_000),
  };
}

export function answeredNow({ state, expiresAt }: Refinement): {
  holding: null;
  answeredAt: Date;
  late: boolean;
} {
  const answeredAt = new Date();
  return { holding: null, answeredAt, late: state !== "leased" || expiresAt < answeredAt };
}

/** Takes the project's mining lock. Someone else's refinement is not found. */
export async function ownRefinement(
  tx: Db,
  userId: string,
  { projectId, refinementId }: z.infer<typeof inRefinement>,
): Promise<Refinement & { candidate: Candidate }> {
  await takeMiningTurn(tx, projectId);
  return found(
    await tx.refinement.findUnique({
      where: { id: refinementId, userId, candidate: { projectId } },
      include: { candidate: true },
    }),
  );
}
