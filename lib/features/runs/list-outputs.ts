import { z } from "zod";
import { type Page, pageNumber, pageWindow } from "@/lib/domain/paging";
import { contentOf, type PairContent, phenomenonName } from "@/lib/domain/pair";
import type { Message } from "@/lib/messages/message";
import { found } from "@/lib/server/errors";
import type { CallStatus, Prisma } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";

export type CallView = { status: CallStatus; text: string | null; problem: Message | null };
export type VerdictView = CallView & { criterion: string; score: number | null };

export type PairOutputs = {
  pairId: string;
  pair: PairContent;
  understanding: (CallView & { choice: number | null; rotation: number | null }) | null;
  generation: (CallView & { verdicts: VerdictView[] }) | null;
};

function callView(call: { status: CallStatus; text: string | null; problem: Prisma.JsonValue }): CallView {
  return {
    status: call.status,
    text: call.text,
    problem: call.status === "failed" ? (call.problem as Message) : null,
  };
}

/** The rows behind a run's numbers: each pair with both answers and the judge's verdicts. */
export const listOutputs = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ runId: z.uuid(), phenomenon: phenomenonName.optional(), page: pageNumber }),
  async run(_, { projectId, runId, phenomenon, page }): Promise<Page<PairOutputs>> {
    const { releaseId } = found(await db().run.findUnique({ where: { id: runId, projectId } }));
    const where = {
      releaseItems: { some: { releaseId } },
      phenomenon: phenomenon ? { has: phenomenon } : undefined,
    };
    const omit = { sent: true, received: true, thinking: true } as const;
    const judgeCalls = {
      omit,
      include: {
        rating: { select: { score: true } },
        rubric: { select: { criterion: { select: { name: true } } } },
      },
      orderBy: { rubric: { criterion: { position: "asc" } } },
    } as const;
    const revisions = await db().pairRevision.findMany({
      where,
      include: { outputs: { where: { runId }, omit, include: { judgeCalls } } },
      orderBy: { pair: { position: "asc" } },
      ...pageWindow(page),
    });
    const rows = revisions.map((revision): PairOutputs => {
      const answer = revision.outputs.find(({ half }) => half === "understanding");
      const reply = revision.outputs.find(({ half }) => half === "generation");
      const verdicts = (reply?.judgeCalls ?? []).map((call) => ({
        ...callView(call),
        criterion: call.rubric.criterion.name,
        score: call.rating?.score ?? null,
      }));
      return {
        pairId: revision.pairId,
        pair: contentOf(revision),
        understanding: answer
          ? { ...callView(answer), choice: answer.choice, rotation: answer.rotation }
          : null,
        generation: reply ? { ...callView(reply), verdicts } : null,
      };
    });
    return { rows, total: await db().pairRevision.count({ where }), page };
  },
});
