import type { Pool } from "pg";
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

/** For the installation's own events, where the database may be open with no Prisma client, or at an older schema. */
export async function auditOnPool(pool: Pool, action: AuditEvent["action"], details: object): Promise<void> {
  await pool.query(
    `INSERT INTO "AuditEvent" ("id", "action", "details") VALUES (gen_random_uuid(), $1, $2)`,
    [action, details],
  );
}
