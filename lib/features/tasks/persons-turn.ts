import { queryPrepared } from "@/lib/server/prepared";
import type { Db } from "@/lib/server/runtime";

const turnOf = (parameter: string): string =>
  `SELECT pg_advisory_xact_lock(hashtextextended('tasks:' || ${parameter}::uuid, 0))`;

/** A person's work changes one transaction at a time. This comes before any other lock but the review turn. */
export async function takePersonsTurn(tx: Db, userId: string): Promise<void> {
  await queryPrepared(tx, turnOf("$1"), userId);
}

/**
 * The same as SQL, for a transaction that leases or answers a task. Its queries all follow plain indexes, and are
 * told to, or a plan prepared while a table was small would go on reading all of it.
 */
export const personsTurn = (parameter: string): string =>
  `${turnOf(parameter)}, set_config('enable_seqscan', 'off', true),
     set_config('enable_bitmapscan', 'off', true), set_config('plan_cache_mode', 'force_generic_plan', true)`;
