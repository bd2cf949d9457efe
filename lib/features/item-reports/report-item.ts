import { z } from "zod";
import { optionalText } from "@/lib/domain/text";
import { message } from "@/lib/messages/message";
import { found, invalidField } from "@/lib/server/errors";
import { type ItemReport, ReportReason } from "@/lib/server/generated/client";
import { spendTry } from "@/lib/server/rate-limit";
import { type Db, transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { rulesFor } from "../tasks/kinds/rules";
import { lockWork } from "../tasks/lock-work";
import { takePersonsTurn } from "../tasks/persons-turn";
import { skipWork } from "../tasks/skip-work";

/** One report is not enough, or one person could hide all the work. */
const withholdAfter = 2;

type Subject = Pick<ItemReport, "revisionId" | "taskId" | "reply">;

async function skipReported(
  tx: Db,
  projectId: string,
  userId: string,
  assignmentId: string,
): Promise<Subject> {
  const work = await lockWork(tx, projectId, userId, assignmentId);
  if (!work.task.revisionId) throw invalidField("assignmentId", message("conversations.errors.skipInstead"));
  const view = await rulesFor(work.task.kind).view(tx, work);
  await skipWork(tx, work);
  return {
    revisionId: work.task.revisionId,
    taskId: work.taskId,
    reply: "reply" in view ? view.reply : null,
  };
}

/** Names either a task in hand, which is then skipped for good, or a revision that was met elsewhere. */
export const reportItem = defineUseCase({
  permission: "project:view",
  input: inProject.extend({
    assignmentId: z.uuid().optional(),
    revisionId: z.uuid().optional(),
    reason: z.enum(ReportReason),
    comment: optionalText(2000).default(""),
  }),
  async run({ user }, { projectId, assignmentId, revisionId, reason, comment }): Promise<void> {
    if (Boolean(assignmentId) === Boolean(revisionId))
      throw invalidField("assignmentId", message("itemReports.nameOne"));
    await spendTry(`reports:${user.id}`, { tries: 30, seconds: 600 });
    await transaction(async (tx) => {
      await takePersonsTurn(tx, user.id);
      const met = async (): Promise<Subject> => {
        const { id } = found(
          await tx.pairRevision.findFirst({ where: { id: revisionId, pair: { projectId } } }),
        );
        return { revisionId: id, taskId: null, reply: null };
      };
      const subject = await (assignmentId ? skipReported(tx, projectId, user.id, assignmentId) : met());
      const { taskId } = subject;
      const mine = { projectId, reporterId: user.id, revisionId: subject.revisionId, taskId };
      if (await tx.itemReport.findFirst({ where: { ...mine, upheld: null } })) return;
      await tx.itemReport.create({ data: { ...mine, ...subject, reason, comment } });
      if (
        taskId &&
        (await tx.itemReport.count({ where: { taskId, reason: "offensive", upheld: null } })) >= withholdAfter
      ) {
        await tx.task.update({ where: { id: taskId }, data: { withheld: true } });
      }
    });
  },
});
