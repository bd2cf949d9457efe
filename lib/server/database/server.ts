import type { Pool } from "pg";
import { message } from "@/lib/messages/message";
import { AppError } from "../errors";
import { createPool, type Database } from "./pool";

const oldestVersion = 15;

async function alone<T>(pool: Pool, work: () => Promise<T>): Promise<T> {
  const client = await pool.connect();
  try {
    await client.query("SELECT pg_advisory_lock(hashtextextended('set-up', 0))");
    return await work();
  } finally {
    // Ending the connection frees its lock.
    client.release(true);
  }
}

export async function openServer(connectionString: string): Promise<Database> {
  const pool = createPool({ connectionString, max: 20, connectionTimeoutMillis: 30_000 });
  try {
    const { rows } = await pool.query<{ version: number; encoding: string }>(
      `SELECT current_setting('server_version_num')::int / 10000 AS version,
              current_setting('server_encoding') AS encoding`,
    );
    const { version = 0, encoding = "" } = rows[0] ?? {};
    if (version < oldestVersion || encoding !== "UTF8") {
      throw new AppError("invalid", message("errors.databaseUnfit", { version, encoding, oldestVersion }));
    }
    return { pool, alone: (work) => alone(pool, work), close: () => pool.end() };
  } catch (error) {
    await pool.end();
    if (error instanceof AppError) throw error;
    const cause = error instanceof AggregateError ? error.errors[0] : error;
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new AppError("unavailable", message("errors.databaseUnreachable", { reason }));
  }
}
