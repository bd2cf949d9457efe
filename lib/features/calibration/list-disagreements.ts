import { z } from "zod";
import type { Transcript } from "@/lib/domain/conversation";
import { type Page, pagedByPlace } from "@/lib/domain/paging";
import { flag } from "@/lib/domain/upload";
import { db } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import type { Disagreement, ScoreCell, ScorePoint } from "@/lib/stats/disagreements";
import { judgedConversations } from "../conversations/judged-conversations";
import { calibrate, criterionView, jobFor } from "./calibration-view";

export type JudgedReply = {
  context: string;
  task: string;
  language: string;
  text: string;
  reasoning: string | null;
};

export type JudgedConversation = { conversation: Transcript; reasoning: string | null };

/** `reply` is null for imported ratings, which hold no text. */
export type DisagreementRow = Disagreement & { reply: JudgedReply | JudgedConversation | null };

export type Disagreements = Page<DisagreementRow> & { points: ScorePoint[]; cell: ScoreCell };

const score = z.coerce.number().optional();

async function repliesOf(outputIds: string[], criterion: string): Promise<Map<string, JudgedReply>> {
  const outputs = await db().output.findMany({
    where: { id: { in: outputIds } },
    select: {
      id: true,
      text: true,
      revision: { select: { context: true, prompt_for_generation: true, language: true } },
      judgeCalls: { where: { rubric: { criterion: { name: criterion } } }, select: { text: true } },
    },
  });
  return new Map(
    outputs.map(({ id, text, revision: { context, prompt_for_generation, language }, judgeCalls }) => [
      id,
      {
        context,
        task: prompt_for_generation ?? "",
        language,
        text: text ?? "",
        reasoning: judgeCalls[0]?.text ?? null,
      },
    ]),
  );
}

/** The replies behind one criterion's figures, or behind one mark of a chart, with the worst disagreement first. */
export const listDisagreements = defineUseCase({
  permission: "project:manage",
  input: criterionView.omit({ valuesOnly: true }).extend({
    judgeCategory: score,
    personCategory: score,
    judgeScore: score,
    humanScore: score,
    unscored: flag,
    ...pagedByPlace,
  }),
  async run(
    { project },
    { judgeCategory, personCategory, judgeScore, humanScore, unscored, page, cursor, ...view },
  ): Promise<Disagreements> {
    const { source, job } = await jobFor(project, view);
    const cell = { judgeCategory, personCategory, judgeScore, humanScore, unscored };
    const found = await calibrate("disagreementsOf", { ...job, cell, paging: { page, cursor } });
    const ids = source.kind === "file" ? [] : found.rows.map(({ outputId }) => outputId);
    const replies = await (source.kind === "conversations" ? judgedConversations : repliesOf)(
      ids,
      view.criterion,
    );
    return {
      ...found,
      cell,
      rows: found.rows.map((row) => ({ ...row, reply: replies.get(row.outputId) ?? null })),
    };
  },
});
