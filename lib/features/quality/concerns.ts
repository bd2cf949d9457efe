import { contentOf } from "@/lib/domain/pair";
import type { Concern } from "@/lib/domain/task";
import type { Message } from "@/lib/messages/message";
import { Prisma } from "@/lib/server/generated/client";
import { queryPrepared } from "@/lib/server/prepared";
import type { Db } from "@/lib/server/runtime";
import { rulesOf } from "./rules-of";

export async function concernsAbout(tx: Db, revisionId: string): Promise<Concern[]> {
  const flags = await tx.flag.findMany({
    where: { revisionId },
    include: { original: true },
    orderBy: { kind: "asc" },
  });
  return flags.map(({ evidence, original }) => ({
    evidence: evidence as Message,
    original: original && contentOf(original),
  }));
}

/** Validators cannot see that a pair is a copy, and a key that is given away fools them too. So a linguist decides. */
export async function isHeld(tx: Db, projectId: string, revisionId: string): Promise<boolean> {
  const flags = await queryPrepared(
    tx,
    Prisma.sql`
    SELECT FROM "Flag" WHERE "revisionId" = ${revisionId}::uuid AND "kind" IN ('nearDuplicate', 'givesKeyAway')`,
  );
  return flags.length > 0 && (await rulesOf(tx, projectId)).enforced;
}
