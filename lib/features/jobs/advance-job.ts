import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { message } from "@/lib/messages/message";
import { isOutage } from "@/lib/server/database/is-outage";
import { logError } from "@/lib/server/log";
import type { Job } from "@/lib/server/queue";
import { finishJob } from "./finish-job";
import { type Hold, holdJob, type JobProblem } from "./hold-job";
import type { Lane, Shift } from "./lane";

/** After this long a job goes back on the queue, so that those waiting get a turn. */
const turnMs = 5 * 60_000;
const wakeIdleLanesMs = 100;

/** All lanes go at once. One that has run dry looks again whenever another has stored something. */
async function drive(job: Job, hold: Hold, lanes: Lane[], signal: AbortSignal): Promise<JobProblem | null> {
  const closing = new AbortController();
  const closed = AbortSignal.any([signal, closing.signal]);
  setMaxListeners(0, closed);
  const turnEnds = setTimeout(() => closing.abort(), turnMs);
  const [problems, errors]: [JobProblem[], unknown[]] = [[], []];
  let stored = 0;
  const shift: Shift = {
    signal,
    closed,
    pause(problem) {
      problems.push(problem);
      closing.abort();
    },
    fail(error) {
      errors.push(error);
      closing.abort();
    },
    stored: () => void stored++,
  };
  const working = new Map<Lane, Promise<unknown>>();
  const startedAt = new Map<Lane, number>();

  while (!closed.aborted) {
    for (const lane of lanes) {
      if (working.has(lane) || startedAt.get(lane) === stored) continue;
      startedAt.set(lane, stored);
      const work = lane(shift).catch(shift.fail);
      working.set(
        lane,
        work.finally(() => working.delete(lane)),
      );
    }
    if (working.size === 0) {
      await finishJob(job, hold).catch(shift.fail);
      break;
    }
    await Promise.race([...working.values(), sleep(wakeIdleLanesMs)]);
  }
  await Promise.all(working.values());
  clearTimeout(turnEnds);
  if (errors.length > 0) throw errors[0];
  return problems[0] ?? null;
}

/** One worker's turn at a job. `stop` ends it early, and leaves the rest pending for the next. */
export async function advanceJob(job: Job, stop: AbortSignal, lanesOf: () => Promise<Lane[]>): Promise<void> {
  const hold = await holdJob(job);
  if (!hold) return;
  const signal = AbortSignal.any([stop, hold.lost]);
  setMaxListeners(0, signal);
  try {
    const problem = await lanesOf()
      .then((lanes) => drive(job, hold, lanes, signal))
      .catch((error): JobProblem | null => {
        if (signal.aborted) return null;
        logError(`advancing a ${job.kind}`, error);
        // Pausing keeps a fault of ours from paying for the same calls over and over. An outage mends itself.
        return isOutage(error) ? null : { endpoint: "", message: message("errors.unexpected") };
      });
    if (problem) await hold.pause(problem);
  } finally {
    await hold.release();
  }
}
