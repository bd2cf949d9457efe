import { z } from "zod";
import type { HeldTask, NextTask } from "@/lib/domain/task";
import { db } from "@/lib/server/runtime";
import { roomUnderCap } from "../participation/campaign-stop";
import { admission } from "./admit";
import type { Work } from "./kinds/kind";
import { rulesFor } from "./kinds/rules";
import { leaseTasks } from "./leases";
import { isPaid, type Worker } from "./offered";
import { taskProgress } from "./task-progress";

/** Asks for a second task as well, to be shown the moment that the first is answered. */
export const ahead = z.boolean().default(false);

export async function nextTask(
  worker: Worker,
  ahead: boolean,
  resumed: Work | null = null,
): Promise<NextTask> {
  const { kind } = worker;
  const { works, stop, taking } = resumed
    ? { ...(await admission(db(), worker, isPaid(kind))), works: [resumed], stop: null }
    : await leaseTasks(worker, ahead ? 2 : 1);
  const limit = taking && isPaid(kind) ? await roomUnderCap(db(), taking, kind) : undefined;
  const held = async (work: Work | undefined): Promise<HeldTask | null> =>
    work ? { assignmentId: work.id, view: await rulesFor(worker.kind).view(db(), work) } : null;
  return {
    task: await held(works[0]),
    ahead: await held(works[1]),
    progress: await taskProgress(worker, taking?.languages, stop ? 0 : limit),
    stop,
  };
}
