import { audit } from "@/lib/server/audit";
import type { ProjectAccess } from "@/lib/server/authorize";
import type { TrialKind } from "@/lib/server/generated/client";
import { enqueue } from "@/lib/server/queue";
import { type Db, transaction } from "@/lib/server/runtime";
import { requireEndpoint } from "../endpoints/require-endpoint";
import { retryJob } from "../jobs/retry-job";
import { insertTrial, type NewCall, type TrialSettings } from "./insert-trial";
import type { Subject } from "./subject";

const actions: Record<TrialKind, `${string}.${string}`> = {
  tuning: "draft.tried",
  untouched: "draft.measured",
  askAgain: "judge.checked",
  bothOrders: "judge.checked",
};

/** `settingsIn` runs in the transaction that stores the trial, so that no draft is left without one. */
export async function startTrial(
  { user, project }: ProjectAccess,
  subject: Subject,
  calls: NewCall[],
  settingsIn: (tx: Db) => Promise<TrialSettings>,
): Promise<{ trialId: string }> {
  const { id, status } = await transaction(async (tx) => {
    const settings = await settingsIn(tx);
    await requireEndpoint(tx, project, settings.judgeId, "judgeId");
    const { trial, isNew } = await insertTrial(tx, subject, settings, calls);
    const details = {
      trialId: trial.id,
      sampleId: subject.sampleId,
      criterion: subject.criterion.name,
      ...settings,
    };
    if (isNew)
      await audit(tx, { action: actions[settings.kind], actorId: user.id, projectId: project.id, details });
    return trial;
  });
  // Asking again for a trial that was stopped takes it up where it was.
  const goOn = status === "paused" || status === "cancelled" ? retryJob : enqueue;
  await goOn({ kind: "trial", id });
  return { trialId: id };
}
