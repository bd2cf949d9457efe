import { z } from "zod";
import { exampleScore } from "@/lib/domain/draft";
import { type Page, pagedByPlace, pageOfAll } from "@/lib/domain/paging";
import type { Scorer } from "@/lib/domain/workshop-results";
import { found } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { meanScore } from "@/lib/stats/scored-outputs";
import { requireScoreSet } from "./score-sets";
import { sideAnchors } from "./side-anchors";
import { onSubject, requireSubject } from "./subject";

export type TuningReply = {
  outputId: string;
  context: string;
  task: string;
  reply: string;
  language: string;
  humans: number[];
  /** The score that it would have as an example. */
  exampleScore: number;
  score: number | null;
  /** All that the judge said. Null where its call failed. */
  reasoning: string | null;
};

export type TuningReplies = Page<TuningReply> & { scorer: Scorer };

/** The tuning anchors that people scored: the worst disagreements first, and the unscored last. */
export const listTuningReplies = defineUseCase({
  permission: "project:manage",
  input: onSubject.extend({
    /** A tuning trial, or an original judge: the first, unless one is named. */
    scorerId: z.uuid().optional(),
    ...pagedByPlace,
  }),
  async run(_, { scorerId, page, cursor, ...input }): Promise<TuningReplies> {
    const subject = await requireSubject(db(), input);
    const anchors = await sideAnchors(input.sampleId, "tuning", input.criterion);
    const id = scorerId ?? found(subject.judges[0]).id;
    const { scorer, scores } = await requireScoreSet(subject, "tuning", anchors, id);
    const ranked = anchors
      .flatMap(({ outputId, humans }) => {
        const score = scores.get(outputId);
        if (score === undefined || humans.length === 0) return [];
        return { outputId, humans, score, miss: score === null ? -1 : Math.abs(score - meanScore(humans)) };
      })
      .sort((a, b) => b.miss - a.miss);
    const { rows: onPage, ...paged } = pageOfAll(ranked, { page, cursor });

    const outputs = await db().output.findMany({
      where: { id: { in: onPage.map(({ outputId }) => outputId) } },
      select: {
        id: true,
        text: true,
        revision: true,
        judgeCalls: { where: { rubricId: subject.criterion.rubricId }, select: { text: true } },
        trialCalls: { where: { trialId: id }, select: { text: true } },
      },
    });
    const rows = onPage.map(({ outputId, humans, score }): TuningReply => {
      const { text, revision, judgeCalls, trialCalls } = found(
        outputs.find((output) => output.id === outputId),
      );
      return {
        outputId,
        context: revision.context,
        task: revision.prompt_for_generation ?? "",
        reply: text ?? "",
        language: revision.language,
        humans,
        exampleScore: exampleScore(humans),
        score,
        reasoning: (scorer.trial ? trialCalls : judgeCalls)[0]?.text ?? null,
      };
    });
    return { rows, ...paged, scorer };
  },
});
