import type { NextTask } from "@/lib/domain/task";
import { db } from "@/lib/server/runtime";
import type { Work } from "./kinds/kind";
import { rulesFor } from "./kinds/rules";
import { leaseTask, taskProgress, type Worker } from "./leases";

export async function nextTask(worker: Worker, resumed: Work | null = null): Promise<NextTask> {
  const work = resumed ?? (await leaseTask(worker));
  return {
    task: work && { assignmentId: work.id, view: await rulesFor(worker.kind).view(db(), work) },
    progress: await taskProgress(worker),
  };
}
