import { contentOf, type PairContent } from "@/lib/domain/pair";
import type { Message } from "@/lib/messages/message";
import type { CallStatus, Prisma, Run } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";

export type CallView = { status: CallStatus; text: string | null; problem: Message | null };
export type AnswerView = CallView & { choice: number | null; rotation: number | null };
export type VerdictView = CallView & { criterion: string; score: number | null };
export type ReplyView = CallView & { verdicts: VerdictView[] };

export type PairOutputs = {
  pairId: string;
  pair: PairContent;
  /** The first sample of each half, or null where the pair or the run lacks that half. */
  understanding: AnswerView | null;
  generation: ReplyView | null;
  laterSamples: { understanding: AnswerView[]; generation: ReplyView[] };
};

function callView(call: { status: CallStatus; text: string | null; problem: Prisma.JsonValue }): CallView {
  return {
    status: call.status,
    text: call.text,
    problem: call.status === "failed" ? (call.problem as Message) : null,
  };
}

/** The pairs at these positions, in the order given, with their answers and the judge's verdicts. */
export async function pairOutputs(
  run: Pick<Run, "id" | "projectId" | "releaseId">,
  positions: number[],
): Promise<PairOutputs[]> {
  const omit = { sent: true, received: true, thinking: true } as const;
  const judgeCalls = {
    omit,
    where: { runId: run.id },
    include: {
      rating: { select: { score: true } },
      rubric: { select: { criterion: { select: { name: true } } } },
    },
    orderBy: { rubric: { criterion: { position: "asc" } } },
  } as const;
  const revisions = await db().pairRevision.findMany({
    where: {
      pair: { projectId: run.projectId, position: { in: positions } },
      releaseItems: { some: { releaseId: run.releaseId } },
    },
    include: {
      pair: { select: { position: true } },
      outputs: { where: { runId: run.id }, omit, include: { judgeCalls }, orderBy: { sample: "asc" } },
    },
  });
  return revisions
    .sort((a, b) => positions.indexOf(a.pair.position) - positions.indexOf(b.pair.position))
    .map(({ outputs, ...revision }) => {
      const answers = outputs
        .filter(({ half }) => half === "understanding")
        .map((answer) => ({ ...callView(answer), choice: answer.choice, rotation: answer.rotation }));
      const replies = outputs
        .filter(({ half }) => half === "generation")
        .map((reply) => ({
          ...callView(reply),
          verdicts: reply.judgeCalls.map((call) => ({
            ...callView(call),
            criterion: call.rubric.criterion.name,
            score: call.rating?.score ?? null,
          })),
        }));
      return {
        pairId: revision.pairId,
        pair: contentOf(revision),
        understanding: answers[0] ?? null,
        generation: replies[0] ?? null,
        laterSamples: { understanding: answers.slice(1), generation: replies.slice(1) },
      };
    });
}
