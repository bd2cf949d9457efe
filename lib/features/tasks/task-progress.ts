import type { TaskProgress } from "@/lib/domain/task";
import { goldAmong } from "./gold-turn";
import type { Worker } from "./offered";
import type { Survey } from "./survey-tasks";

/**
 * `waiting` includes the tasks that the person holds, and the gold to come, or its standing still would betray gold.
 * `limit` is how many more than those held a campaign allows. Taking a lease changes none of it.
 */
export function taskProgress(worker: Worker, survey: Survey, limit = Infinity): TaskProgress {
  const { done, skipped, held, free, countedUpTo, cutShort } = survey;
  const toCome = Math.min(limit, free + goldAmong(worker, survey, free));
  const more = held + toCome > countedUpTo || (cutShort && toCome < limit);
  return { done, skipped, waiting: Math.min(countedUpTo, held + toCome), ...(more && { more }) };
}
