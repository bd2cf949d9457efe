import { advanceRun } from "@/lib/features/runs/advance-run";
import { resumeRuns } from "@/lib/features/runs/resume-runs";
import { logError } from "@/lib/server/log";
import { type RunJob, runQueue } from "@/lib/server/queue";
import { runtime } from "@/lib/server/runtime";

const runsAtOnce = 4;
const resumeEveryMs = 2000;

/**
 * Works the queue until the returned function is called, which waits for what is being stored.
 * `heartbeat` is called every few seconds while the database answers.
 */
export async function startWorker(heartbeat?: () => Promise<void>): Promise<() => Promise<void>> {
  const { queue } = runtime();
  const stopping = new AbortController();
  const busy = new Set<Promise<void>>();

  function track(event: string, work: Promise<void>): Promise<void> {
    const tracked = work.catch((error) => logError(event, error)).finally(() => busy.delete(tracked));
    busy.add(tracked);
    return tracked;
  }

  for (let slot = 0; slot < runsAtOnce; slot++) {
    await queue.work<RunJob>(runQueue, { pollingIntervalSeconds: 1 }, async ([job]) => {
      if (!job || stopping.signal.aborted) return;
      await track("advancing a run", advanceRun("system", { runId: job.data.runId, stop: stopping.signal }));
    });
  }
  const timer = setInterval(
    () => track("resuming runs", resumeRuns("system", {}).then(heartbeat)),
    resumeEveryMs,
  );

  return async () => {
    clearInterval(timer);
    stopping.abort();
    await queue.offWork(runQueue);
    await Promise.all(busy);
  };
}
