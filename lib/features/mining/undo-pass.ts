import { message } from "@/lib/messages/message";
import { AppError } from "@/lib/server/errors";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { requireAdmitted } from "../tasks/admit";
import { freshLease, inRefinement, lapsed, ownRefinement, refinable } from "./refinements";

/** Takes back a skip or a dismissal, and puts that candidate in the person's hands again. */
export const undoPass = defineUseCase({
  permission: "pairs:write",
  input: inRefinement,
  run: ({ user, project }, input): Promise<void> =>
    transaction(async (tx) => {
      const { id, state, statusBefore, answeredAt, candidateId, candidate } = await ownRefinement(
        tx,
        user.id,
        input,
      );
      if (state === "leased") return;
      await requireAdmitted(tx, { project, userId: user.id });
      // A later decision is someone else's, and stands.
      if (
        statusBefore &&
        Number(candidate.decidedAt) <= Number(answeredAt) &&
        candidate.status === "rejected"
      ) {
        const data = { status: statusBefore, decidedAt: statusBefore === "open" ? null : new Date() };
        await tx.candidate.update({ where: { id: candidateId }, data });
      }
      const isFree = await tx.candidate.count({
        where: { id: candidateId, ...refinable, refinements: { none: { holding: true } } },
      });
      if (!isFree) throw new AppError("conflict", message("mining.errors.gone"));
      await tx.refinement.updateMany({
        where: { userId: user.id, state: "leased", candidate: { projectId: project.id } },
        data: lapsed,
      });
      await tx.refinement.update({
        where: { id },
        data: { ...freshLease(project), answeredAt: null, statusBefore: null, late: false },
      });
    }),
});
