import { majority } from "@/lib/domain/majority";
import { type Entry, replyEntry } from "@/lib/domain/round";
import type { Db } from "@/lib/server/runtime";
import { seededRandom, shuffled } from "@/lib/stats/random";
import { recordVerdict } from "../../rounds/record-verdict";
import { withdrawVerdict } from "../../rounds/withdraw-verdict";
import { type KindRules, revisionOf, type Work } from "./kind";

const select = { text: true, options: true, answer: true } as const;

async function entryOf(tx: Db, task: Work["task"]): Promise<Entry> {
  const { id: taskId, attemptId } = task;
  if (attemptId) return tx.attempt.findUniqueOrThrow({ where: { id: attemptId }, select });
  const control = await tx.control.findUnique({ where: { taskId }, select });
  return control ?? replyEntry(revisionOf(task).reference[0] ?? "");
}

export const verify: KindRules<"verify"> = {
  order: "personal",

  async view(tx, { id, task }) {
    const { context, prompt_for_generation, language } = revisionOf(task);
    const { text, options, answer } = await entryOf(tx, task);
    if (answer === null) {
      return { kind: "verify", context, task: prompt_for_generation ?? "", reply: text, language };
    }
    return {
      kind: "verify",
      context,
      task: text,
      reply: options[answer] ?? "",
      language,
      // Writers have favourite places for a key, which would tell theirs from a control's wrong option.
      options: shuffled(options, seededRandom(id)),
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
    await recordVerdict(tx, project, attemptId, standing.outcome === "decided" ? standing.position : null);
    return "close";
  },

  async reopen(tx, task, project) {
    await withdrawVerdict(tx, task);
    // A control gains places each time that it is used again, and keeps them.
    return task.attemptId ? project.reviewers : task.needed;
  },
};
