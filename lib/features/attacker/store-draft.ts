import type { PairContent } from "@/lib/domain/pair";
import { fingerprintOf, nearDuplicateFrom, resemblance } from "@/lib/domain/quality/near-duplicate";
import { readAttack } from "@/lib/models/prompts/attacker";
import type { Attack, AttackDraft, PairRevision, Project } from "@/lib/server/generated/client";
import { type Db, takeTurn } from "@/lib/server/runtime";
import { seededRandom } from "@/lib/stats/random";
import { insertPairs, pairHash } from "../pairs/insert-pairs";
import type { CallResult } from "../runs/cached-call";
import { callColumns } from "../runs/call-plans";

/** Any wording that the project has ever had counts, a rejected one too. */
async function repeated(tx: Db, projectId: string, pair: PairContent): Promise<PairRevision | undefined> {
  const fingerprint = fingerprintOf(pair);
  const alike = await tx.$queryRaw<PairRevision[]>`
    SELECT r.* FROM "PairRevision" r JOIN "Pair" p ON p."id" = r."pairId"
    WHERE r."fingerprint" && ${fingerprint}::int[] AND p."projectId" = ${projectId}::uuid
    ORDER BY (SELECT count(*) FROM unnest(r."fingerprint") band WHERE band = ANY (${fingerprint}::int[])) DESC, p."position"
    LIMIT 50`;
  return alike.find((other) => resemblance(pair, other) >= nearDuplicateFrom);
}

/** Every new pair goes to validation before the target has answered, so being asked about one says nothing of that answer. */
export async function storeDraft(
  tx: Db,
  { id: attackId, project, language, seed, number: round, startedById }: Attack & { project: Project },
  { id, number, phenomenon }: Pick<AttackDraft, "id" | "number" | "phenomenon">,
  result: CallResult,
): Promise<void> {
  // Two drafts that come back together must not both pass as new.
  await takeTurn(tx, `attacks:${project.id}`);
  if ((await tx.attackDraft.count({ where: { id, status: "pending" } })) === 0) return;
  const settle = async (
    changes: Partial<Pick<AttackDraft, "fate" | "trap" | "revisionId">>,
  ): Promise<void> => {
    await tx.attackDraft.update({ where: { id }, data: { ...callColumns(result), ...changes } });
  };
  if (!result.ok) return settle({});
  const draft = readAttack(
    result.reply,
    { phenomenon, language },
    seededRandom(`${seed}:${round}:${number}`)(),
  );
  if (!draft) return settle({ fate: "unreadable" });
  const { pair, trap } = draft;
  const original = await repeated(tx, project.id, pair);
  if (original) return settle({ fate: "repeat", trap, revisionId: original.id });

  const origin = { project, source: "attacker", userId: startedById, accept: false } as const;
  // A pair from a large import may not have its fingerprint yet, and is then known by its hash alone.
  const [added] = await insertPairs(tx, origin, [{ ...pair, modelWritten: true }]);
  const { id: revisionId } = await tx.pairRevision.findFirstOrThrow({
    where: { number: 1, pair: { projectId: project.id, originHash: pairHash(pair) } },
  });
  await settle({ fate: added ? "kept" : "repeat", trap, revisionId });
  if (added) await tx.attackAnswer.create({ data: { draftId: id, attackId } });
}
