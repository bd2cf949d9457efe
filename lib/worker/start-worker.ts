import { advanceTournament } from "@/lib/features/arena/advance-tournament";
import { advanceAttack } from "@/lib/features/attacker/advance-attack";
import { advanceConversations } from "@/lib/features/conversations/advance-conversations";
import { advanceImport } from "@/lib/features/imports/advance-import";
import { catchUpFingerprints } from "@/lib/features/imports/catch-up-fingerprints";
import { resumeJobs } from "@/lib/features/jobs/resume-jobs";
import { advanceScreening } from "@/lib/features/mining/advance-screening";
import { advanceRun } from "@/lib/features/runs/advance-run";
import { advanceTrial } from "@/lib/features/workshop/advance-trial";
import { logError } from "@/lib/server/log";
import { type Job, type JobKind, jobKinds, queueOf } from "@/lib/server/queue";
import { runtime } from "@/lib/server/runtime";

const work: Record<JobKind, { atOnce: number; advance: (id: string, stop: AbortSignal) => Promise<void> }> = {
  import: { atOnce: 1, advance: (importId, stop) => advanceImport("system", { importId, stop }) },
  run: { atOnce: 4, advance: (runId, stop) => advanceRun("system", { runId, stop }) },
  trial: { atOnce: 2, advance: (trialId, stop) => advanceTrial("system", { trialId, stop }) },
  screening: { atOnce: 1, advance: (screeningId, stop) => advanceScreening("system", { screeningId, stop }) },
  attack: { atOnce: 2, advance: (attackId, stop) => advanceAttack("system", { attackId, stop }) },
  conversationRun: {
    atOnce: 2,
    advance: (id, stop) => advanceConversations("system", { conversationRunId: id, stop }),
  },
  // Many, so that a table with people does not wait behind long tournaments.
  tournament: {
    atOnce: 6,
    advance: (tournamentId, stop) => advanceTournament("system", { tournamentId, stop }),
  },
};

const resumeEveryMs = 2000;

/**
 * Works the queues until the returned function is called, which waits for what is being stored.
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

  // pg-boss does not wait for the query that ends a job, so an outage at that moment would end the process.
  const survive = (error: unknown): void => logError("an unawaited query", error);
  process.on("unhandledRejection", survive);

  for (const kind of jobKinds) {
    for (let slot = 0; slot < work[kind].atOnce; slot++) {
      // At different paces, so that the slots do not all look at one moment.
      await queue.work<Job>(queueOf(kind), { pollingIntervalSeconds: 0.5 + 0.3 * slot }, async ([turn]) => {
        if (!turn || stopping.signal.aborted) return;
        await track(`advancing a ${kind}`, work[kind].advance(turn.data.id, stopping.signal));
      });
    }
  }
  const timer = setInterval(
    () => track("resuming jobs", resumeJobs("system", {}).then(heartbeat)),
    resumeEveryMs,
  );

  let catchingUp = false;
  const catchUpTimer = setInterval(async () => {
    if (catchingUp) return;
    catchingUp = true;
    await track("fingerprinting", catchUpFingerprints("system", {}));
    catchingUp = false;
  }, resumeEveryMs);

  return async () => {
    clearInterval(timer);
    clearInterval(catchUpTimer);
    stopping.abort();
    for (const kind of jobKinds) await queue.offWork(queueOf(kind));
    await Promise.all(busy);
    process.off("unhandledRejection", survive);
  };
}
