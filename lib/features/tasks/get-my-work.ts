import { can } from "@/lib/domain/permissions";
import { type Stop, type TaskKind, type TaskProgress, taskKinds } from "@/lib/domain/task";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { admission } from "./admit";
import { expireLeases } from "./expire-leases";
import { surveyTasks } from "./survey-tasks";
import { taskProgress } from "./task-progress";

export type MyWork = {
  tasks: ({ kind: TaskKind } & TaskProgress)[];
  pairsWritten: number;
  /** Rejected pairs, which their writer may revise. */
  pairsRejected: number;
  openRounds: number;
  stop: Stop | null;
};

export const getMyWork = defineUseCase({
  permission: "project:view",
  input: inProject,
  async run({ user, project, roles }, { projectId }): Promise<MyWork> {
    await expireLeases();
    const kinds = taskKinds.filter((kind) => can(roles, `tasks:${kind}`));
    return {
      tasks: await Promise.all(
        kinds.map(async (kind) => {
          const worker = { project, userId: user.id, kind, languages: [] };
          return { kind, ...taskProgress(worker, await surveyTasks(db(), worker)) };
        }),
      ),
      pairsWritten: await db().pair.count({ where: { projectId, authorId: user.id } }),
      pairsRejected: await db().pair.count({
        where: { projectId, authorId: user.id, status: "rejected", fool: null },
      }),
      stop: (await admission(db(), { project, userId: user.id }, false)).stop,
      openRounds: await db().round.count({ where: { projectId, closedAt: null } }),
    };
  },
});
