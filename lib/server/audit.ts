import type { Prisma } from "./generated/client";
import type { Db } from "./runtime";

type AuditEvent = {
  action: `${string}.${string}`;
  actorId: string | null;
  projectId?: string | null;
  details: Prisma.InputJsonObject;
};

/** Pass the transaction that makes the change, so that neither is stored without the other. */
export async function audit(tx: Db, data: AuditEvent): Promise<void> {
  await tx.auditEvent.create({ data, select: { id: true } });
}
