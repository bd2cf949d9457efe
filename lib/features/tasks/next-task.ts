import { z } from "zod";
import type { HeldTask, NextTask } from "@/lib/domain/task";
import { db } from "@/lib/server/runtime";
import type { Work } from "./kinds/kind";
import { rulesFor } from "./kinds/rules";
import { type Holding, leaseTasks, prospectsOf } from "./leases";
import type { Worker } from "./offered";
import { taskProgress } from "./task-progress";

/** Asks for a second task as well, to be shown the moment that the first is answered. */
export const ahead = z.boolean().default(false);

async function resume(worker: Worker, work: Work): Promise<Holding> {
  const { survey, room } = await prospectsOf(db(), worker);
  return { works: [work], stop: null, progress: taskProgress(worker, survey, room) };
}

export async function nextTask(
  worker: Worker,
  ahead: boolean,
  resumed: Work | null = null,
): Promise<NextTask> {
  const { works, stop, progress } = await (resumed
    ? resume(worker, resumed)
    : leaseTasks(worker, ahead ? 2 : 1));
  const held = async (work: Work | undefined): Promise<HeldTask | null> =>
    work ? { assignmentId: work.id, view: await rulesFor(worker.kind).view(db(), work) } : null;
  return { task: await held(works[0]), ahead: await held(works[1]), progress, stop };
}
