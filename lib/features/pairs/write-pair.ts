import { writtenPairContent } from "@/lib/domain/pair";
import { message } from "@/lib/messages/message";
import { AppError } from "@/lib/server/errors";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { requirePhenomena } from "../phenomena/missing-phenomena";
import { insertPairs, pairHash } from "./insert-pairs";

/** Sent twice, it stores one pair. */
export const writePair = defineUseCase({
  permission: "pairs:write",
  input: inProject.extend({ pair: writtenPairContent }),
  run: ({ user, project }, { projectId, pair }): Promise<{ pairId: string }> =>
    transaction(async (tx) => {
      await requirePhenomena(tx, projectId, pair.phenomenon, "pair.phenomenon");
      const [pairId] = await insertPairs(tx, { project, source: "crowd", userId: user.id, accept: false }, [
        pair,
      ]);
      if (pairId) return { pairId };
      const mine = await tx.pair.findFirst({
        where: { projectId, originHash: pairHash(pair), authorId: user.id },
      });
      if (!mine) throw new AppError("conflict", message("errors.pairExists"));
      return { pairId: mine.id };
    }),
});
