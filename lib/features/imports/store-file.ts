import { audit } from "@/lib/server/audit";
import { type Db, takeTurn, transaction } from "@/lib/server/runtime";
import type { CheckedFile } from "./check-file.thread";
import type { Found, Stored } from "./import-report";
import type { Importing, Store } from "./kinds/store";
import { storeOutputs } from "./kinds/store-outputs";
import { storePairs } from "./kinds/store-pairs";
import { storeRatings } from "./kinds/store-ratings";
import { unspool } from "./spool";

const store: Store<Found> = (tx, importing, found, batches) => {
  if (found.kind === "pairs") return storePairs(tx, importing, found, batches);
  return found.kind === "ratings"
    ? storeRatings(tx, importing, found, batches)
    : storeOutputs(tx, importing, found, batches);
};

const tablesOf = {
  pairs: '"Pair", "PairRevision", "Task"',
  outputs: '"Output", "JudgeCall"',
  ratings: '"Rating"',
};
const longestMinutes = 180;

/** Either may throw, and nothing is then stored. */
type Hooks = { progress?: (rows: number) => void; beforeCommit?: (tx: Db, stored: Stored) => Promise<void> };

/** One transaction, so that a crash or a cancellation leaves nothing behind. */
export function storeFile(
  importing: Importing,
  { report, good }: CheckedFile,
  hooks: Hooks = {},
): Promise<Stored> {
  const { project, userId, fileName, plan } = importing;
  async function* batches(): AsyncGenerator<string> {
    let done = 0;
    for await (const { json, rows } of unspool(good)) {
      yield json;
      done += rows;
      hooks.progress?.(done);
    }
  }
  return transaction(async (tx) => {
    // Two files that share rows could otherwise each wait for the other's.
    await takeTurn(tx, `imports:${project.id}`);
    const stored = await store(tx, importing, report.found, batches());
    // Until Postgres next looks at these tables, it would plan for them as they were.
    if (stored.added > 10_000) await tx.$executeRawUnsafe(`ANALYZE (SKIP_LOCKED) ${tablesOf[plan.kind]}`);
    await audit(tx, {
      action: `${plan.kind}.imported`,
      actorId: userId,
      projectId: project.id,
      details: { fileName, ...stored, accept: plan.accept, skipped: report.badRows },
    });
    await hooks.beforeCommit?.(tx, stored);
    return stored;
  }, longestMinutes);
}
