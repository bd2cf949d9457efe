import type { Db } from "@/lib/server/runtime";
import type { Work } from "./kinds/kind";

/** Gives up a locked assignment. One that was answered meanwhile stays answered. */
export async function skipWork(tx: Db, { id, state, taskId }: Work): Promise<void> {
  if (state === "leased") await tx.task.update({ where: { id: taskId }, data: { taken: { decrement: 1 } } });
  if (state === "leased" || state === "expired") {
    await tx.assignment.update({ where: { id }, data: { state: "skipped" } });
  }
}
