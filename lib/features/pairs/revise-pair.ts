import { z } from "zod";
import { fieldProblems } from "@/lib/domain/field-problems";
import { pairContent, writtenPairContent } from "@/lib/domain/pair";
import { can } from "@/lib/domain/permissions";
import { fingerprintOf } from "@/lib/domain/quality/near-duplicate";
import { message } from "@/lib/messages/message";
import { audit } from "@/lib/server/audit";
import { AppError, found, invalidFields } from "@/lib/server/errors";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { offBrief } from "../participation/brief-for-pair";
import { requirePhenomena } from "../phenomena/missing-phenomena";
import { flagWriting } from "../quality/flag-writing";
import { requireAdmitted } from "../tasks/admit";
import { followSamples } from "../templates/follow-samples";
import { closeReview, takeReviewTurn } from "./close-review";
import { pairHash } from "./insert-pairs";
import { validateAgain } from "./validate-again";

/** Each revision is validated afresh, at the campaign's cost. */
const revisionsInCampaign = 2;

const written = z.object({ pair: writtenPairContent });

/** Adds a revision and sends it to validation. Votes and releases keep the revision that they saw. */
export const revisePair = defineUseCase({
  permission: "pairs:write",
  input: inProject.extend({
    pairId: z.uuid(),
    /** The number of the revision that was edited. */
    revision: z.int().min(1),
    pair: pairContent,
  }),
  run: ({ user, project, roles }, { projectId, pairId, revision, pair }): Promise<{ revision: number }> =>
    transaction(async (tx) => {
      await takeReviewTurn(tx, projectId);
      const isAdmin = can(roles, "project:manage");
      const { status, source, revisions, brief } = found(
        await tx.pair.findUnique({
          where: { id: pairId, projectId, status: { not: "gold" }, authorId: isAdmin ? undefined : user.id },
          include: { brief: true, revisions: { orderBy: { number: "desc" } } },
        }),
      );
      const newest = found(revisions[0]);
      const hash = pairHash(pair);
      if (hash === newest.hash) return { revision: newest.number };
      if (revision !== newest.number) throw new AppError("conflict", message("errors.pairChanged"));
      if (status === "accepted" && !isAdmin) throw new AppError("forbidden", message("errors.pairDecided"));
      const unwritten = (source === "crowd" || source === "mined") && written.safeParse({ pair }).error;
      if (unwritten) throw invalidFields(fieldProblems(unwritten));
      await requireAdmitted(tx, { project, userId: user.id }, false);
      if (brief && !isAdmin && newest.number > revisionsInCampaign) {
        throw new AppError(
          "forbidden",
          message("participation.revisedEnough", { count: revisionsInCampaign }),
        );
      }
      const unasked = brief && !isAdmin && offBrief(brief, pair);
      if (unasked) throw unasked;
      await requirePhenomena(tx, projectId, pair.phenomenon, "pair.phenomenon");

      await closeReview(tx, projectId, [pairId]);
      await tx.pair.update({ where: { id: pairId }, data: { status: "pending", decidedBy: null } });
      await tx.pairRevision.update({ where: { id: newest.id }, data: { current: null } });
      const revised = await tx.pairRevision.create({
        data: {
          ...pair,
          pairId,
          hash,
          fingerprint: fingerprintOf(pair),
          number: revision + 1,
          createdById: user.id,
        },
      });
      const revisionId = revised.id;
      if (!isAdmin) await flagWriting(tx, { projectId, userId: user.id }, revised, {});
      await validateAgain(tx, project, [revisionId]);
      await followSamples(tx, projectId, [pairId]);
      await audit(tx, {
        action: "pair.revised",
        actorId: user.id,
        projectId,
        details: { pairId, revisionId },
      });
      return { revision: revision + 1 };
    }),
});
