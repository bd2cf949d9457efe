import pg from "pg";
import { logError } from "../log";

export type Database = {
  pool: pg.Pool;
  /** Runs `work` while no other process is setting the database up. */
  alone: <T>(work: () => Promise<T>) => Promise<T>;
  close: () => Promise<void>;
};

export function createPool(config: pg.PoolConfig): pg.Pool {
  const pool = new pg.Pool({
    ...config,
    // Prisma writes and reads times without their offset, so any other zone would shift them.
    // Queries here are short, and compiling one takes longer than running it.
    // The embedded database's one session outlives a connection, and so would its prepared statements.
    onConnect: (client) => client.query("SET TIME ZONE 'UTC'; SET jit = off; DEALLOCATE ALL"),
  });
  pool.on("error", (error) => logError("database connection", error));
  // The pool listens only to idle connections. One that breaks while lent out fails its next query,
  // and with no listener would end the process too.
  pool.on("connect", (client) => client.on("error", () => undefined));
  return pool;
}

/** For work beneath Prisma. `begin` is the statement that opens the transaction. */
export async function inTransaction<T>(
  pool: pg.Pool,
  begin: string,
  work: (client: pg.PoolClient) => Promise<T>,
): Promise<T> {
  const client = await pool.connect();
  try {
    await client.query(begin);
    const result = await work(client);
    await client.query("COMMIT");
    return result;
  } catch (error) {
    await client.query("ROLLBACK").catch(() => undefined);
    throw error;
  } finally {
    client.release();
  }
}
