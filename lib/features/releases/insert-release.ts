import { batches } from "@/lib/server/batches";
import type { Release } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import { sha256 } from "@/lib/server/sha256";
import { onNameTaken } from "@/lib/server/unique";
import type { SplitPlan } from "./plan-splits";
import { type Releasable, releasable } from "./releasable";

/**
 * Its hash covers the pairs' content alone, so the same pairs give the same hash in any lab.
 * Unless told otherwise, it holds what is accepted now, all in the test split.
 */
export async function insertRelease(
  tx: Db,
  projectId: string,
  name: string,
  chosen?: { items: Releasable[]; plan?: SplitPlan },
): Promise<Release> {
  const items = chosen?.items ?? (await releasable(tx, projectId));
  const plan = chosen?.plan;
  const hash = sha256(items.map((item) => item.hash).join("\n"));
  const release = await tx.release
    .create({ data: { projectId, name, hash, splitting: plan?.splitting, splitReport: plan?.report } })
    .catch(onNameTaken(name));
  const rows = items.map(({ revisionId, validated, onSample }, index) => ({
    releaseId: release.id,
    revisionId,
    validated,
    onSample,
    split: plan?.splits[index] ?? "test",
  }));
  for (const batch of batches(rows)) {
    await tx.$executeRaw`
      INSERT INTO "ReleaseItem" SELECT * FROM json_populate_recordset(NULL::"ReleaseItem", ${JSON.stringify(batch)}::json)`;
  }
  return release;
}
