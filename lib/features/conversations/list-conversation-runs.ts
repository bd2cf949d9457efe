import { wholeEndings } from "@/lib/domain/conversation";
import type { RunStatus } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";

export type ConversationRunRow = {
  id: string;
  number: number;
  target: string;
  status: RunStatus;
  whole: number;
};

/** Newest first. */
export const listConversationRuns = defineUseCase({
  permission: "project:manage",
  input: inProject,
  async run(_, { projectId }): Promise<ConversationRunRow[]> {
    const runs = await db().conversationRun.findMany({
      where: { projectId },
      include: {
        target: { select: { name: true } },
        _count: { select: { conversations: { where: { ending: { in: [...wholeEndings] } } } } },
      },
      orderBy: { number: "desc" },
    });
    return runs.map(({ id, number, status, target, _count }) => ({
      ...{ id, number, status },
      target: target.name,
      whole: _count.conversations,
    }));
  },
});
