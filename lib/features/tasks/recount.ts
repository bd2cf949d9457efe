import type { Project } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import { followSamples } from "../templates/follow-samples";
import type { Work } from "./kinds/kind";
import { rulesFor } from "./kinds/rules";

/**
 * Decides a locked task afresh, after answers have stopped counting or count again. It reopens where
 * too few are left. The caller holds the review turn. Returns whether it is open.
 */
export async function recount(tx: Db, project: Project, task: Work["task"]): Promise<boolean> {
  const answered = await tx.assignment.count({ where: { taskId: task.id, counted: true } });
  const taken = answered + (await tx.assignment.count({ where: { taskId: task.id, state: "leased" } }));
  const rules = rulesFor(task.kind);
  const removed = (await tx.itemReport.count({ where: { taskId: task.id, upheld: true } })) > 0;
  const asked = task.goldId || removed ? null : await rules.reopen(tx, task, project);

  let { open, needed } = task;
  if (asked !== null) {
    const then = answered >= asked ? await rules.settle(tx, task, project) : null;
    open = then !== "close";
    needed = Math.max(asked, answered + Number(then === "askAnother"));
  }
  // Whoever holds a lease keeps their place.
  await tx.task.update({
    where: { id: task.id },
    data: { answered, taken, open, needed: Math.max(needed, taken) },
  });
  if (task.revision) await followSamples(tx, project.id, [task.revision.pairId]);
  return open;
}
