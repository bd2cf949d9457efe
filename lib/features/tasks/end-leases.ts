import type { Prisma } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";

/** Lets a person's leases run out now. The next claim, by anyone, frees their places. */
export async function endLeases(tx: Db, userId: string, task?: Prisma.TaskWhereInput): Promise<void> {
  await tx.assignment.updateMany({
    where: { userId, state: "leased", expiresAt: { gt: new Date() }, task },
    // Well in the past, since the database's clock may be behind this one.
    data: { expiresAt: new Date(Date.now() - 60_000) },
  });
}
