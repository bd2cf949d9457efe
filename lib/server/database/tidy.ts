import type { Pool } from "pg";

/** PGlite has no autovacuum and no checkpointer. This does their work, by their default thresholds. */
export async function tidy(pool: Pool): Promise<void> {
  const { rows } = await pool.query<{ name: string }>(
    `SELECT relid::regclass::text AS name FROM pg_stat_user_tables
     WHERE n_dead_tup > 50 + 0.2 * n_live_tup OR n_mod_since_analyze > 50 + 0.1 * n_live_tup`,
  );
  for (const { name } of rows) await pool.query(`VACUUM (ANALYZE) ${name}`);
  const { rows: behind } = await pool.query(
    "SELECT 1 FROM pg_control_checkpoint() WHERE pg_current_wal_lsn() - redo_lsn > 32 * 1024 * 1024",
  );
  if (behind.length > 0) await pool.query("CHECKPOINT");
}
