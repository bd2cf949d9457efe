// What to ask for each output and verdict of a run, and which rows the answer becomes.

import type { Guidance } from "@/lib/domain/draft";
import { hasGeneration, hasUnderstanding } from "@/lib/domain/pair";
import { criterionApplies } from "@/lib/domain/rubric";
import type { Message } from "@/lib/messages/message";
import type { ChatReply, ChatRequest } from "@/lib/models/chat-model";
import { generationRequest } from "@/lib/models/prompts/generation";
import { judgeRequest, readScore } from "@/lib/models/prompts/judge";
import { questionFor } from "@/lib/models/prompts/question-for";
import type { CallStatus, Half, PairRevision, Prisma, Run } from "@/lib/server/generated/client";
import type { CallResult } from "./cached-call";
import type { RunCriterion } from "./run-criteria";

export type CallColumns = Partial<Omit<ChatReply, "status">> & {
  status: CallStatus;
  cached?: boolean;
  problem?: Message;
  finishedAt: Date;
};

export function callColumns(result: CallResult): CallColumns {
  const finishedAt = new Date();
  if (!result.ok) return { status: "failed", problem: result.failure.problem, finishedAt };
  const { reply, cached } = result;
  return { ...reply, milliseconds: Math.round(reply.milliseconds), cached, finishedAt };
}

export type OutputPlan = {
  request: ChatRequest;
  columns: (result: CallResult) => CallColumns & { rotation?: number; choice?: number | null };
};

export function planOutput(run: Run, half: Half, pair: PairRevision): OutputPlan {
  if (half === "understanding" && hasUnderstanding(pair)) {
    const context = run.kind === "noContext" ? "" : pair.context;
    const { request, rotation, choiceIn } = questionFor(pair, run.seed, run.answersBy, context);
    return {
      request,
      columns: (result) => ({
        ...callColumns(result),
        rotation,
        choice: result.ok ? choiceIn(result.reply) : null,
      }),
    };
  }
  if (half !== "generation" || !hasGeneration(pair))
    throw new Error(`Revision ${pair.id} has no ${half} half`);
  const { maxTokens, temperature, topP, seed } = run;
  return { request: generationRequest(pair, { maxTokens, temperature, topP, seed }), columns: callColumns };
}

/** A reply that was cut off, empty or refused is never judged as if it were whole. */
export function criteriaToJudge(
  criteria: RunCriterion[],
  output: { half: Half; status: CallStatus; revision: PairRevision },
): RunCriterion[] {
  if (output.half !== "generation" || output.status !== "complete") return [];
  return criteria.filter(({ phenomena }) => criterionApplies(phenomena, output.revision.phenomenon));
}

export function verdictRequest(
  { name, rubric, guidance }: Pick<RunCriterion, "name" | "rubric"> & { guidance?: Guidance },
  pair: PairRevision,
  reply: string,
): ChatRequest {
  if (!hasGeneration(pair)) throw new Error(`Revision ${pair.id} has no generation half`);
  return judgeRequest({ pair, reply, criterion: name, rubric, guidance });
}

export function judgeRating(
  call: { id: string; outputId: string },
  judgeId: string,
  criterion: RunCriterion,
  reply: ChatReply,
): Prisma.RatingCreateManyInput {
  return {
    criterion: criterion.name,
    rubricId: criterion.rubricId,
    rubricVersion: String(criterion.version),
    rater: judgeId,
    raterKind: "judge",
    score: readScore(reply),
    outputId: call.outputId,
    judgeCallId: call.id,
  };
}
