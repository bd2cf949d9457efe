import { setMaxListeners } from "node:events";
import { message } from "@/lib/messages/message";
import { logError } from "@/lib/server/log";
import type { Job } from "@/lib/server/queue";
import { finishJob } from "./finish-job";
import { type Hold, holdJob, type JobProblem } from "./hold-job";
import type { Lane } from "./lane";

/** After this long a job goes back on the queue, so that those waiting get a turn. */
const turnMs = 5 * 60_000;

async function firstWithWork(lanes: Lane[], signal: AbortSignal): ReturnType<Lane> {
  for (const lane of lanes) {
    const outcome = await lane(signal);
    if (outcome !== "idle") return outcome;
  }
  return "idle";
}

async function drive(job: Job, hold: Hold, lanes: Lane[], signal: AbortSignal): Promise<JobProblem | null> {
  for (const turnEnds = Date.now() + turnMs; Date.now() < turnEnds && !signal.aborted; ) {
    const outcome = await firstWithWork(lanes, signal);
    if (outcome === "worked") continue;
    if (outcome !== "idle") return outcome;
    await finishJob(job, hold);
    break;
  }
  return null;
}

/**
 * One worker's turn at a job, whose earlier lanes go first. `stop` ends it early, and leaves the rest
 * pending for the next.
 */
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
        // Pausing keeps a fault of ours from paying for the same calls over and over.
        logError(`advancing a ${job.kind}`, error instanceof AggregateError ? error.errors[0] : error);
        return { endpoint: "", message: message("errors.unexpected") };
      });
    if (problem) await hold.pause(problem);
  } finally {
    await hold.release();
  }
}
