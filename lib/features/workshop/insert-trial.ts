import { batches } from "@/lib/server/batches";
import type { Trial } from "@/lib/server/generated/client";
import { type Db, takeTurn } from "@/lib/server/runtime";
import type { Subject } from "./subject";

export type TrialSettings = Pick<Trial, "kind" | "judgeId"> & ({ draftId: string } | { seed: number });

export type NewCall = { outputId: string; secondOutputId?: string };

export function anchorCalls(anchors: { outputId: string }[]): NewCall[] {
  return anchors.map(({ outputId }) => ({ outputId }));
}

/** A trial with no calls yet. */
export async function insertBareTrial(tx: Db, subject: Subject, settings: TrialSettings): Promise<Trial> {
  const { projectId, sampleId, criterion } = subject;
  await takeTurn(tx, `workshop:${sampleId}`);
  const scope = { sampleId, rubricId: criterion.rubricId, kind: settings.kind };
  const number = (await tx.trial.count({ where: scope })) + 1;
  return tx.trial.create({ data: { ...scope, ...settings, projectId, number } });
}

/**
 * A trial with its pending calls: its list of work, which survives a restart. Asking for what was already
 * asked gives the earlier trial, so that a second click neither pays twice nor counts as another look.
 * Only a check can be repeated, once the last has ended.
 */
export async function insertTrial(
  tx: Db,
  subject: Subject,
  settings: TrialSettings,
  calls: NewCall[],
): Promise<{ trial: Trial; isNew: boolean }> {
  const { sampleId, criterion } = subject;
  await takeTurn(tx, `workshop:${sampleId}`);
  const earlier = await tx.trial.findFirst({
    where: {
      sampleId,
      rubricId: criterion.rubricId,
      ...settings,
      ...("seed" in settings && { status: "running" }),
    },
    include: { calls: { select: { outputId: true } } },
    orderBy: { number: "desc" },
  });
  const asked = new Set(earlier?.calls.map(({ outputId }) => outputId));
  if (earlier && calls.every(({ outputId }) => asked.has(outputId))) return { trial: earlier, isNew: false };

  const trial = await insertBareTrial(tx, subject, settings);
  for (const batch of batches(calls)) {
    await tx.trialCall.createMany({ data: batch.map((call) => ({ ...call, trialId: trial.id })) });
  }
  return { trial, isNew: true };
}
