import { writtenPairContent } from "@/lib/domain/pair";
import { can } from "@/lib/domain/permissions";
import { writingEffort } from "@/lib/domain/quality/effort";
import { message } from "@/lib/messages/message";
import { AppError } from "@/lib/server/errors";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { briefForPair } from "../participation/brief-for-pair";
import { requirePhenomena } from "../phenomena/missing-phenomena";
import { applyRules } from "../quality/apply-rules";
import { flagWriting } from "../quality/flag-writing";
import { takePersonsTurn } from "../tasks/persons-turn";
import { insertPairs, pairHash } from "./insert-pairs";

/** Sent twice, it stores one pair. */
export const writePair = defineUseCase({
  permission: "pairs:write",
  input: inProject.extend({ pair: writtenPairContent, ...writingEffort.shape }),
  async run({ user, project, roles }, { projectId, pair, ...effort }): Promise<{ pairId: string }> {
    const writer = { projectId, userId: user.id };
    const { pairId, flagged } = await transaction(async (tx) => {
      await takePersonsTurn(tx, user.id);
      const mine = await tx.pair.findFirst({
        where: { projectId, originHash: pairHash(pair), authorId: user.id },
      });
      if (mine) return { pairId: mine.id, flagged: false };
      const brief = await briefForPair(tx, { project, userId: user.id }, pair);
      await requirePhenomena(tx, projectId, pair.phenomenon, "pair.phenomenon");
      const origin = { project, source: "crowd", userId: user.id, accept: false } as const;
      const [pairId] = await insertPairs(tx, origin, [pair]);
      if (!pairId) throw new AppError("conflict", message("errors.pairExists"));
      if (brief) {
        const milliseconds = Math.min(
          effort.milliseconds ?? Date.now() - brief.askedAt.getTime(),
          86_400_000,
        );
        await tx.brief.update({ where: { id: brief.id }, data: { pairId, milliseconds } });
      }
      if (can(roles, "project:manage")) return { pairId, flagged: false };
      const revision = await tx.pairRevision.findFirstOrThrow({ where: { pairId } });
      return { pairId, flagged: await flagWriting(tx, writer, revision, effort) };
    });
    if (flagged) await applyRules(writer);
    return { pairId };
  },
});
