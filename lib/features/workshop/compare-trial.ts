import { z } from "zod";
import type { Comparison } from "@/lib/domain/workshop-results";
import { found } from "@/lib/server/errors";
import { statisticsIn } from "@/lib/server/off-thread";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import type { TwiceJudged } from "@/lib/stats/trial-difference";
import { requireScoreSet } from "./score-sets";
import { entering, type SideAnchor, sideAnchors } from "./side-anchors";
import { subjectOfTrial } from "./subject";
import type * as jobs from "./workshop.thread";

export const compareTrial = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({
    trialId: z.uuid(),
    /** Another trial on the same side of the split, or an original judge: the first, unless one is named. */
    againstId: z.uuid().optional(),
  }),
  async run(_, { projectId, trialId, againstId }): Promise<Comparison> {
    const trial = found(await db().trial.findUnique({ where: { id: trialId, projectId } }));
    const side = found(trial.kind === "tuning" || trial.kind === "untouched" ? trial.kind : null);
    const subject = await subjectOfTrial(db(), trial);
    const criterion = subject.criterion.name;
    const anchors = await sideAnchors(trial.sampleId, side, criterion);
    const own = await requireScoreSet(subject, side, anchors, trialId);
    const other = await requireScoreSet(subject, side, anchors, againstId ?? found(subject.judges[0]).id);

    const isShown = ({ pairId }: SideAnchor): boolean =>
      own.shownPairs.has(pairId) || other.shownPairs.has(pairId);
    const outputs = entering(
      anchors.filter((anchor) => !isShown(anchor)),
      ({ outputId, humans }) => humans.length > 0 && own.scores.has(outputId) && other.scores.has(outputId),
    ).map(({ outputId, item, humans, weight }): TwiceJudged => {
      return {
        item,
        humans,
        weight,
        scores: [own.scores.get(outputId) ?? null, other.scores.get(outputId) ?? null],
      };
    });
    return {
      ...(await statisticsIn<typeof jobs>("workshop")("differenceOf", outputs)),
      criterion,
      side,
      scorers: [own.scorer, other.scorer],
      leftOut: anchors.filter((anchor) => anchor.humans.length > 0 && isShown(anchor)).length,
    };
  },
});
