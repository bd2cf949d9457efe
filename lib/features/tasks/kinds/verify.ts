import { majority } from "@/lib/domain/majority";
import type { KindRules } from "./kind";

export const verify: KindRules<"verify"> = {
  order: "personal",

  async view(tx, { task: { attemptId, revision } }) {
    const attempt = attemptId ? await tx.attempt.findUniqueOrThrow({ where: { id: attemptId } }) : null;
    return {
      kind: "verify",
      context: revision.context,
      task: revision.prompt_for_generation ?? "",
      reply: attempt?.reply ?? revision.reference[0] ?? "",
      language: revision.language,
    };
  },

  async store(tx, { id }, { fits }) {
    await tx.verification.create({ data: { assignmentId: id, fits } });
  },

  async settle(tx, { id: taskId, attemptId }, project) {
    if (!attemptId) return "close";
    const verdicts = await tx.verification.findMany({ where: { assignment: { taskId, counted: true } } });
    const positions = verdicts.map(({ fits }) => fits);
    const standing = majority(positions, project.reviewers + project.tieBreakers);
    if (standing.outcome === "askAnother") return "askAnother";
    // A fool counts only when people confirm the writer's label, so a deadlock confirms nothing.
    const confirmed = standing.outcome === "decided" && !standing.position;
    await tx.attempt.update({ where: { id: attemptId }, data: { confirmed } });
    return "close";
  },

  async reopen(tx, { attemptId }, project) {
    if (attemptId) await tx.attempt.update({ where: { id: attemptId }, data: { confirmed: null } });
    return project.reviewers;
  },
};
