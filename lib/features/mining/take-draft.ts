import type { PairContent } from "@/lib/domain/pair";
import { message } from "@/lib/messages/message";
import { AppError } from "@/lib/server/errors";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { inRefinement, ownRefinement } from "./refinements";

/** The only way to a model's draft, so that a pair written after seeing one is always marked model-written. */
export const takeDraft = defineUseCase({
  permission: "pairs:write",
  input: inRefinement,
  run: ({ user }, input): Promise<PairContent> =>
    transaction(async (tx) => {
      const { id, state, candidate } = await ownRefinement(tx, user.id, input);
      if (state === "refined") throw new AppError("conflict", message("mining.errors.refined"));
      if (!candidate.draft) throw new AppError("conflict", message("mining.errors.noDraft"));
      await tx.refinement.update({ where: { id }, data: { tookDraft: true } });
      return candidate.draft as PairContent;
    }),
});
