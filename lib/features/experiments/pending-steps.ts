import type { ChatReply } from "@/lib/models/chat-model";
import { totalOf } from "@/lib/models/count-tokens";
import { readScore } from "@/lib/models/prompts/judge";
import { settingsDropped } from "@/lib/models/settings-dropped";
import { type ArmPlan, stepsFor } from "@/lib/models/strategies/for-pair";
import type { Step } from "@/lib/models/strategies/steps";
import { type Outcome, replay } from "@/lib/models/strategies/steps";
import type { StepCall } from "@/lib/server/generated/client";
import { db, transaction } from "@/lib/server/runtime";
import type { PendingCall } from "../jobs/lane";
import { type CallColumns, callColumns } from "../runs/call-plans";
import type { RunCriterion } from "../runs/run-criteria";
import { storeAnswers } from "../runs/store-calls";

type Answered = ChatReply & { cached: boolean };

/** Only answered calls are stored, so the status is a reply's. */
function answeredIn(step: StepCall): Answered {
  const { status, text, thinking, finishReason, inputTokens, outputTokens, milliseconds, sent, received } =
    step;
  const reply = { text, thinking, finishReason, inputTokens, outputTokens, milliseconds, sent, received };
  return { ...reply, status: status as ChatReply["status"], cached: step.cached };
}

/** The judge and the linguists read `text` alone. The counts are those of all its calls. */
function outputColumns({ said, thoughts }: Outcome, calls: Answered[]): CallColumns {
  return {
    ...said,
    ...totalOf(calls),
    thinking: [...thoughts.map(({ text }) => text), said.thinking].filter(Boolean).join("\n\n") || null,
    cached: calls.every(({ cached }) => cached),
    finishedAt: new Date(),
  };
}

/**
 * The next call of each unfinished reply, where it is `by`'s to make. Both lanes read the replies in one
 * order, so the first always has a call in one of them.
 */
export async function pendingSteps(
  runId: string,
  plan: ArmPlan & { criteria: RunCriterion[] },
  by: "speaker" | "chooser",
  take: number,
): Promise<PendingCall[]> {
  const outputs = await db().output.findMany({
    where: { runId, status: "pending", half: "generation" },
    include: { revision: true, steps: { orderBy: { position: "asc" } } },
    orderBy: [{ revisionId: "asc" }, { sample: "asc" }],
    take,
  });
  return outputs.flatMap((output): PendingCall[] => {
    const { id: outputId, revision, sample, problem } = output;
    const made = output.steps.map(answeredIn);
    const after = (calls: Answered[]): IteratorResult<Step, Outcome> =>
      replay(stepsFor(plan, revision, sample), calls);
    const next = after(made);
    // Its last call was stored between the reading of the output and of its steps.
    if (next.done) return [];
    const { request, ...step } = next.value;
    if ((step.name === "verdict") !== (by === "chooser")) return [];

    const store: PendingCall["store"] = async (result) => {
      if (!result.ok) return storeAnswers(db(), [{ output, columns: callColumns(result) }], plan.criteria);
      const { reply, cached } = result;
      const call = { ...reply, milliseconds: Math.round(reply.milliseconds), cached };
      const read = {
        score: by === "chooser" ? readScore(reply) : null,
        dropped: by === "speaker" && settingsDropped(request, reply).length > 0,
      };
      const state = after([...made, call]);
      await transaction(async (tx) => {
        const data = { outputId, runId, position: made.length, ...step, ...call, ...read };
        const { count } = await tx.stepCall.createMany({ data, skipDuplicates: true });
        if (count > 0 && state.done)
          await storeAnswers(
            tx,
            [{ output, columns: outputColumns(state.value, [...made, call]) }],
            plan.criteria,
          );
      });
    };
    // A verdict depends on its candidate alone, so the cache may serve it to any sample.
    return [
      {
        id: `${outputId}:${made.length}`,
        request,
        sample: by === "chooser" ? 0 : sample,
        failedBefore: problem !== null,
        store,
      },
    ];
  });
}
