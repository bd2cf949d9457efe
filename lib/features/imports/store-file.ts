import type { ImportKind } from "@/lib/domain/import-fields";
import { audit } from "@/lib/server/audit";
import { type Db, takeTurn, transaction } from "@/lib/server/runtime";
import type { Found, ImportReport, Stored } from "./import-report";
import type { Importing, Store } from "./kinds/store";
import { storeOutputs } from "./kinds/store-outputs";
import { storePairs } from "./kinds/store-pairs";
import { storeRatings } from "./kinds/store-ratings";
import { type Spooled, unspool } from "./spool";

// The plan's kind also chose what was found in the file.
const stores = { pairs: storePairs, outputs: storeOutputs, ratings: storeRatings } as Record<
  ImportKind,
  Store<Found>
>;

const tablesOf = {
  pairs: '"Pair", "PairRevision", "Task"',
  outputs: '"Output", "JudgeCall"',
  ratings: '"Rating"',
};
const longestMinutes = 180;

/** Either may throw, and nothing is then stored. */
export type Hooks = {
  progress?: (rows: number) => void;
  beforeCommit?: (tx: Db, stored: Stored) => Promise<void>;
};

/** One transaction, so that a crash or a cancellation leaves nothing behind. */
export function storeFile(
  importing: Importing,
  { report, good }: { report: ImportReport | Promise<ImportReport>; good: Spooled },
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
  const found = Promise.resolve(report).then((read) => read.found);
  // A failed check is met in the batches first.
  found.catch(() => undefined);
  return transaction(async (tx) => {
    // Two files that share rows could otherwise each wait for the other's.
    await takeTurn(tx, `imports:${project.id}`);
    const stored = await stores[plan.kind](tx, importing, found, batches());
    // Until Postgres next looks at these tables, it would plan for them as they were. A small sample will do until then.
    if (stored.added > 10_000) {
      await tx.$executeRaw`SET LOCAL default_statistics_target = 20`;
      await tx.$executeRawUnsafe(`ANALYZE (SKIP_LOCKED) ${tablesOf[plan.kind]}`);
    }
    await audit(tx, {
      action: `${plan.kind}.imported`,
      actorId: userId,
      projectId: project.id,
      details: { fileName, ...stored, accept: plan.accept, skipped: (await report).badRows },
    });
    await hooks.beforeCommit?.(tx, stored);
    return stored;
  }, longestMinutes);
}
