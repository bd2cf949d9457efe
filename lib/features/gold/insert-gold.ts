import { contentOf, type PairContent } from "@/lib/domain/pair";
import type { GoldKind } from "@/lib/domain/quality/derive-gold";
import { fingerprintOf } from "@/lib/domain/quality/near-duplicate";
import type { GoldUse } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import { pairHash } from "../pairs/insert-pairs";

export type NewGold = {
  pair: PairContent;
  kind: GoldKind;
  use: GoldUse;
  good: boolean;
  explanation: string;
  derived?: boolean;
  modelWritten?: boolean;
  /** People who have seen its text, and would know it. */
  barred?: string[];
};

/** A gold task is for everyone, so it never fills. */
const everyone = 2_000_000_000;

/** Returns null where the project has this gold already. */
export async function insertGold(
  tx: Db,
  projectId: string,
  userId: string,
  gold: NewGold,
): Promise<string | null> {
  const { pair, modelWritten, ...about } = gold;
  const barred = [...new Set([userId, ...(gold.barred ?? [])])];
  const hash = pairHash(pair);
  const originHash = `gold:${gold.kind}:${gold.good}:${hash}`;
  const [stored] = await tx.pair.createManyAndReturn({
    data: { projectId, source: "import", status: "gold", modelWritten, originHash },
    skipDuplicates: true,
  });
  if (!stored) return null;
  const { id: revisionId } = await tx.pairRevision.create({
    data: {
      ...contentOf(pair),
      fingerprint: fingerprintOf(pair),
      pairId: stored.id,
      hash,
      number: 1,
      createdById: userId,
    },
  });
  const { id: goldId } = await tx.gold.create({ data: { ...about, barred, projectId, revisionId } });
  if (gold.use === "hidden" || gold.use === "attention") {
    await tx.task.create({
      data: { projectId, kind: gold.kind, revisionId, goldId, needed: everyone, barred },
    });
  }
  return goldId;
}
