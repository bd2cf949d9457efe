import type { TaskAnswer } from "@/lib/domain/task";
import { validationPosition } from "@/lib/domain/validation-position";
import type { Db } from "@/lib/server/runtime";
import { revisionOf, type Work } from "../tasks/kinds/kind";

/** Whether an answer to a gold task is right. Null for any other task. */
export async function markGold(
  tx: Db,
  { task, blindAnswer }: Work,
  answer: TaskAnswer,
): Promise<boolean | null> {
  if (!task.goldId) return null;
  const { use, good } = await tx.gold.findUniqueOrThrow({ where: { id: task.goldId } });
  const { answer: key, prompt_for_generation } = revisionOf(task);
  if (use === "attention") return blindAnswer === key;
  if (answer.kind !== "validate") return "fits" in answer && answer.fits === good;
  const halvesMatch = key !== null && prompt_for_generation !== null ? answer.halvesMatch : null;
  return (validationPosition({ ...answer, halvesMatch, answer: blindAnswer }, key) === "sound") === good;
}
