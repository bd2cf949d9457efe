import { can } from "@/lib/domain/permissions";
import { type TaskKind, type TaskProgress, taskKinds } from "@/lib/domain/task";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { expireLeases, taskProgress } from "./leases";

export type MyWork = {
  tasks: ({ kind: TaskKind } & TaskProgress)[];
  pairsWritten: number;
  openRounds: number;
};

export const getMyWork = defineUseCase({
  permission: "project:view",
  input: inProject,
  async run({ user, project, roles }, { projectId }): Promise<MyWork> {
    await expireLeases();
    const kinds = taskKinds.filter((kind) => can(roles, `tasks:${kind}`));
    return {
      tasks: await Promise.all(
        kinds.map(async (kind) => ({ kind, ...(await taskProgress({ project, userId: user.id, kind })) })),
      ),
      pairsWritten: await db().pair.count({ where: { projectId, authorId: user.id } }),
      openRounds: await db().round.count({ where: { projectId, closedAt: null } }),
    };
  },
});
