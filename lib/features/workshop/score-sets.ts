import type { Scorer } from "@/lib/domain/workshop-results";
// The scores that can be set beside people's: a trial's, or an original judge's.
import { message } from "@/lib/messages/message";
import { AppError, found } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import type { AnchorSplit } from "../calibration/anchor-ratings";
import { findDrafts } from "./drafts";
import { examplePairs } from "./resolve-examples";
import type { SideAnchor } from "./side-anchors";
import type { Subject } from "./subject";

export type ScoreSet = {
  scorer: Scorer;
  /** By output, for those that it was asked about. */
  scores: Map<string, number | null>;
  /** The pairs that gave its examples. */
  shownPairs: Set<string>;
};

export async function trialScores(trialId: string): Promise<Map<string, number | null>> {
  const calls = await db().trialCall.findMany({
    where: { trialId },
    select: { outputId: true, verdict: true },
  });
  return new Map(calls.map(({ outputId, verdict }) => [outputId, verdict]));
}

/** `id` names one of the subject's original judges, or a finished trial on the same side as `anchors`. */
export async function requireScoreSet(
  { sampleId, criterion, judges }: Subject,
  side: AnchorSplit,
  anchors: SideAnchor[],
  id: string,
): Promise<ScoreSet> {
  const judge = judges.find((original) => original.id === id);
  if (judge) {
    const own = anchors.filter(({ judgeId }) => judgeId === id);
    return {
      scorer: { id, judge: judge.name, trial: null },
      scores: new Map(own.map(({ outputId, original }) => [outputId, original])),
      shownPairs: await examplePairs(db(), criterion.guidance.examples),
    };
  }
  const where = { id, sampleId, rubricId: criterion.rubricId, kind: side };
  const trial = found(await db().trial.findUnique({ where, include: { judge: { select: { name: true } } } }));
  // Figures of a part would let someone stop a trial when they liked what they saw.
  if (trial.status !== "finished") throw new AppError("conflict", message("errors.trialUnfinished"));
  const draft = found((await findDrafts(db(), { trials: { some: { id } } }))[0]);
  return {
    scorer: { id, judge: trial.judge.name, trial: { number: trial.number, draftNumber: draft.number } },
    scores: await trialScores(id),
    shownPairs: await examplePairs(db(), draft.examples),
  };
}
