import { majority } from "@/lib/domain/majority";
import { contentOf, hasGeneration, hasUnderstanding } from "@/lib/domain/pair";
import { validationPosition } from "@/lib/domain/validation-position";
import { message } from "@/lib/messages/message";
import { AppError, invalidField } from "@/lib/server/errors";
import { Prisma } from "@/lib/server/generated/client";
import { queryPrepared } from "@/lib/server/prepared";
import { isHeld } from "../../quality/concerns";
import { countedVotes } from "./counted-votes";
import { type KindRules, revisionOf } from "./kind";

export const validate: KindRules<"validate"> = {
  order: "arrival",

  async view(_, { blindAnswer, task }) {
    const revision = revisionOf(task);
    const { context, prompt_for_understanding: prompt, options, language } = revision;
    const hidden = prompt !== null && blindAnswer === null;
    return {
      kind: "validate",
      question: { context, prompt, options, language },
      revealed: hidden ? null : { blindAnswer, pair: contentOf(revision) },
    };
  },

  async store(tx, { id, blindAnswer, task }, { natural, halvesMatch, fault, comment }) {
    const revision = revisionOf(task);
    if (hasUnderstanding(revision) && blindAnswer === null) {
      throw new AppError("conflict", message("errors.answerFirst"));
    }
    const paired = hasUnderstanding(revision) && hasGeneration(revision);
    if (paired && halvesMatch === null) throw invalidField("answer.halvesMatch", message("forms.required"));
    if (!natural && fault === null && !comment)
      throw invalidField("answer.fault", message("quality.giveReason"));
    await queryPrepared(
      tx,
      Prisma.sql`
      INSERT INTO "Vote" ("assignmentId", "natural", "halvesMatch", "fault", "comment")
      VALUES (${id}::uuid, ${natural}, ${paired ? halvesMatch : null}, ${natural ? null : fault}::"Fault", ${comment})`,
    );
  },

  async settle(tx, task, project) {
    const { id: taskId, barred } = task;
    const revision = revisionOf(task);
    const votes = await countedVotes(tx, revision.id);
    const positions = votes.map((vote) => validationPosition(vote, revision.answer));
    const standing = majority(positions, project.reviewers + project.tieBreakers);
    if (standing.outcome === "askAnother") return "askAnother";

    const sound = standing.outcome === "decided" && standing.position === "sound";
    if (standing.outcome === "decided" && !(sound && (await isHeld(tx, project.id, revision.id)))) {
      const status = sound ? "accepted" : "rejected";
      await queryPrepared(
        tx,
        Prisma.sql`
        UPDATE "Pair" SET "status" = ${status}::"PairStatus", "decidedBy" = 'validators'
        WHERE "id" = ${revision.pairId}::uuid AND "status" = 'pending'`,
      );
      return "close";
    }
    await tx.pair.updateMany({
      where: { id: revision.pairId, status: "pending" },
      data: { status: "disputed" },
    });
    const voters = await tx.assignment.findMany({ where: { taskId, submittedAt: { not: null } } });
    await tx.task.create({
      data: {
        projectId: project.id,
        kind: "adjudicate",
        revisionId: revision.id,
        needed: 1,
        barred: [...barred, ...voters.map(({ userId }) => userId)],
      },
    });
    return "close";
  },

  async reopen(tx, task, project) {
    const revision = revisionOf(task);
    // First, since it waits for a linguist who is deciding this very moment.
    await tx.task.updateMany({
      where: { revisionId: revision.id, kind: "adjudicate", open: true },
      data: { open: false },
    });
    const { count } = await tx.pair.updateMany({
      where: {
        id: revision.pairId,
        OR: [{ decidedBy: "validators" }, { decidedBy: null }],
        revisions: { some: { id: revision.id, current: true } },
      },
      data: { status: "pending", decidedBy: null },
    });
    return count > 0 ? project.reviewers : null;
  },
};
