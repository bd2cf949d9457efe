import { systemName } from "@/lib/domain/experiments/grid";
import { pageNumber } from "@/lib/domain/paging";
import { contentOf, type PairContent } from "@/lib/domain/pair";
import type { Message } from "@/lib/messages/message";
import type { StepName } from "@/lib/models/strategies/steps";
import { found } from "@/lib/server/errors";
import type { CallStatus, StepCall } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import type { ReplyView } from "../runs/pair-outputs";
import { findExperiment, inExperiment } from "./in-experiment";

export type StepView = Omit<StepCall, "outputId" | "runId" | "received" | "name"> & { name: StepName };
export type ArmReply = ReplyView & { sample: number; steps: StepView[] };

export type SideBySide = {
  page: number;
  /** Pairs with a generation task. */
  total: number;
  /** Null past the last. */
  pair: PairContent | null;
  arms: { runId: string; system: string; replies: ArmReply[] }[];
};

const problemOf = (call: { status: CallStatus; problem: unknown }): Message | null =>
  call.status === "failed" ? (call.problem as Message) : null;

/** One pair a page: every arm's replies to it, each with all its calls. It is the one place that shows private thoughts. */
export const getSideBySide = defineUseCase({
  permission: "project:manage",
  input: inExperiment.extend({ page: pageNumber }),
  async run(_, { page, ...input }): Promise<SideBySide> {
    const { runs } = await findExperiment(input);
    const { releaseId, split } = found(runs[0]);
    const where = {
      releaseItems: { some: { releaseId, split: split ?? undefined } },
      prompt_for_generation: { not: null },
    };
    const total = await db().pairRevision.count({ where });
    const pair = await db().pairRevision.findFirst({
      where,
      orderBy: { pair: { position: "asc" } },
      skip: page - 1,
    });
    if (!pair) return { page, total, pair, arms: [] };
    const outputs = await db().output.findMany({
      where: { runId: { in: runs.map(({ id }) => id) }, revisionId: pair.id, half: "generation" },
      include: {
        steps: { omit: { outputId: true, runId: true, received: true }, orderBy: { position: "asc" } },
        judgeCalls: {
          include: { rating: true, rubric: { select: { criterion: true } } },
          orderBy: { rubric: { criterion: { position: "asc" } } },
        },
      },
      orderBy: { sample: "asc" },
    });
    const replyOf = ({
      sample,
      status,
      text,
      problem,
      steps,
      judgeCalls,
    }: (typeof outputs)[number]): ArmReply => ({
      ...{ sample, status, text, problem: problemOf({ status, problem }) },
      steps: steps as StepView[],
      verdicts: judgeCalls.map((call) => ({
        ...{ status: call.status, text: call.text, problem: problemOf(call) },
        criterion: call.rubric.criterion.name,
        score: call.rating?.score ?? null,
      })),
    });
    const arms = runs.map(({ id, endpoint, variant }) => ({
      runId: id,
      system: systemName(found(endpoint).name, variant),
      replies: outputs.filter(({ runId }) => runId === id).map(replyOf),
    }));
    return { page, total, pair: contentOf(pair), arms };
  },
});
