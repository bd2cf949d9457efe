import { z } from "zod";
import { contentOf, type PairContent } from "@/lib/domain/pair";
import { can } from "@/lib/domain/permissions";
import type { VoteView } from "@/lib/domain/task";
import { found } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import type { PairRow } from "./list-pairs";

export type Review = { id: string; person: string; revision: number; late: boolean; counted: boolean } & (
  | { vote: VoteView; key: number | null }
  | { adjudication: { accept: boolean; comment: string } }
);

export type PairDetail = Omit<PairRow, "excerpt" | "phenomenon" | "language"> & {
  externalId: string | null;
  revision: number;
  content: PairContent;
  /** Empty for the writer: annotators never see other people's votes. */
  reviews: Review[];
};

async function reviewsOf(pairId: string): Promise<Review[]> {
  const assignments = await db().assignment.findMany({
    where: { state: "submitted", task: { revision: { pairId }, kind: { in: ["validate", "adjudicate"] } } },
    include: {
      user: { select: { name: true } },
      vote: true,
      adjudication: true,
      task: { select: { revision: true } },
    },
    orderBy: { submittedAt: "asc" },
  });
  return assignments.flatMap(
    ({ id, user, task, late, counted, blindAnswer, vote, adjudication }): Review[] => {
      const review = { id, person: user.name, revision: task.revision.number, late, counted };
      if (vote) return [{ ...review, vote: { ...vote, answer: blindAnswer }, key: task.revision.answer }];
      return adjudication ? [{ ...review, adjudication }] : [];
    },
  );
}

export const getPair = defineUseCase({
  permission: "pairs:write",
  input: inProject.extend({ pairId: z.uuid() }),
  async run({ user, roles }, { projectId, pairId }): Promise<PairDetail> {
    const isAdmin = can(roles, "project:manage");
    const pair = found(
      await db().pair.findUnique({
        where: { id: pairId, projectId, authorId: isAdmin ? undefined : user.id },
        include: { author: { select: { name: true } }, revisions: { where: { current: true } } },
      }),
    );
    const revision = found(pair.revisions[0]);
    return {
      id: pair.id,
      source: pair.source,
      author: pair.author?.name ?? null,
      modelWritten: pair.modelWritten,
      externalId: pair.externalId,
      status: pair.status,
      decidedBy: pair.decidedBy,
      revision: revision.number,
      content: contentOf(revision),
      reviews: isAdmin ? await reviewsOf(pairId) : [],
    };
  },
});
