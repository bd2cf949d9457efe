import { createHmac } from "node:crypto";
import type { Pool, PoolClient } from "pg";
import { auditOnPool } from "../audit";

/** Tells one instance secret from another, and gives away nothing of it. */
export const secretMarkOf = (secret: string): string =>
  createHmac("sha256", secret).update("backup").digest("hex").slice(0, 16);

/** Of the secret that the web app last started with. Undefined where it has never started. */
export async function markInUse(client: Pool | PoolClient): Promise<string | undefined> {
  const { rows } = await client.query<{ mark: string }>(
    `SELECT "details" ->> 'mark' AS mark FROM "AuditEvent" WHERE "projectId" IS NULL AND "action" = 'secret.set'
     ORDER BY "createdAt" DESC LIMIT 1`,
  );
  return rows[0]?.mark;
}

/** Under another secret, keys do not open, pseudonyms differ and participants' links fail. */
export async function isOtherSecret(pool: Pool, secret: string): Promise<boolean> {
  const mark = await markInUse(pool);
  return mark !== undefined && mark !== secretMarkOf(secret);
}

export async function recordSecret(pool: Pool, secret: string): Promise<void> {
  const mark = secretMarkOf(secret);
  if ((await markInUse(pool)) !== mark) await auditOnPool(pool, "secret.set", { mark });
}
