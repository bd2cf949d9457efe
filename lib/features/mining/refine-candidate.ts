import { writtenPairContent } from "@/lib/domain/pair";
import { can } from "@/lib/domain/permissions";
import { message } from "@/lib/messages/message";
import { AppError } from "@/lib/server/errors";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { insertPairs } from "../pairs/insert-pairs";
import { requirePhenomena } from "../phenomena/missing-phenomena";
import { applyRules } from "../quality/apply-rules";
import { flagWriting } from "../quality/flag-writing";
import { requireAdmitted } from "../tasks/admit";
import { takePersonsTurn } from "../tasks/persons-turn";
import { answeredNow, inRefinement, ownRefinement } from "./refinements";
import { shownCandidateOf } from "./shown-candidate";

/** Sent twice, it stores one pair. Sent after the lease has ended, it is kept and marked late. */
export const refineCandidate = defineUseCase({
  permission: "pairs:write",
  input: inRefinement.extend({ pair: writtenPairContent }),
  async run({ user, project, roles }, { pair, ...input }): Promise<{ pairId: string }> {
    const writer = { projectId: project.id, userId: user.id };
    const { pairId, flagged } = await transaction(async (tx) => {
      const refinement = await ownRefinement(tx, user.id, input);
      if (refinement.pairId) return { pairId: refinement.pairId, flagged: false };
      await takePersonsTurn(tx, user.id);
      // A task in hand is stored regardless. One that was passed over is new work.
      if (refinement.answeredAt) await requireAdmitted(tx, { project, userId: user.id });
      await requirePhenomena(tx, project.id, pair.phenomenon, "pair.phenomenon");
      const { candidate, tookDraft } = refinement;
      const source = await tx.dialogueSource.findUniqueOrThrow({
        where: { id: candidate.sourceId },
        select: { credit: true, licence: true },
      });
      const origin = { project, source: "mined", userId: user.id, accept: false } as const;
      const [pairId] = await insertPairs(tx, origin, [{ ...pair, ...source, modelWritten: tookDraft }]);
      if (!pairId) throw new AppError("conflict", message("errors.pairExists"));

      await tx.refinement.update({
        where: { id: refinement.id },
        data: { state: "refined", pairId, ...answeredNow(refinement) },
      });
      await tx.candidate.update({
        where: { id: candidate.id },
        data: { status: "refined", decidedAt: new Date() },
      });
      const revision = await tx.pairRevision.findFirstOrThrow({ where: { pairId } });
      const barred = (await shownCandidateOf(tx, pairId)).map(({ userId }) => userId);
      await tx.task.updateMany({ where: { revisionId: revision.id }, data: { barred } });
      // Much of the text was given, so speed and pasting say nothing here.
      return {
        pairId,
        flagged: !can(roles, "project:manage") && (await flagWriting(tx, writer, revision, {})),
      };
    });
    if (flagged) await applyRules(writer);
    return { pairId };
  },
});
