import { z } from "zod";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { answeredNow, inRefinement, ownRefinement, refinable } from "./refinements";

/** "dismissed" says that there is no hidden meaning, which teaches the ranker. "skipped" leaves it to others. */
export const passCandidate = defineUseCase({
  permission: "pairs:write",
  input: inRefinement.extend({ as: z.enum(["dismissed", "skipped"]) }),
  run: ({ user }, { as: state, ...input }): Promise<void> =>
    transaction(async (tx) => {
      const refinement = await ownRefinement(tx, user.id, input);
      if (refinement.answeredAt) return;
      const { id, candidate } = refinement;
      // A late answer is kept, but does not take the candidate from whoever has it now.
      const { count } =
        state === "dismissed" && refinement.holding
          ? await tx.candidate.updateMany({
              where: { id: candidate.id, ...refinable },
              data: { status: "rejected", decidedAt: new Date() },
            })
          : { count: 0 };
      const statusBefore = count > 0 ? candidate.status : null;
      await tx.refinement.update({
        where: { id },
        data: { state, statusBefore, ...answeredNow(refinement) },
      });
    }),
});
