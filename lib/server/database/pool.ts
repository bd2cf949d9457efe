import pg from "pg";
import { logError } from "../log";

export type Database = { pool: pg.Pool; close: () => Promise<void> };

export function createPool(config: pg.PoolConfig): pg.Pool {
  const pool = new pg.Pool({
    ...config,
    // Prisma writes and reads times without their offset, so any other zone would shift them.
    onConnect: (client) => client.query("SET TIME ZONE 'UTC'"),
  });
  pool.on("error", (error) => logError("database connection", error));
  return pool;
}
