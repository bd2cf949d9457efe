import { z } from "zod";
import { contentOf, type PairContent } from "@/lib/domain/pair";
import { can } from "@/lib/domain/permissions";
import type { Concern, VoteView } from "@/lib/domain/task";
import { found } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { concernsAbout } from "../quality/concerns";
import { awaitsSample, type PairRow, type PairStatus } from "./list-pairs";

export type Review = {
  id: string;
  person: string | null;
  revision: number;
  late: boolean;
  counted: boolean;
} & ({ vote: VoteView; key: number | null } | { adjudication: { accept: boolean; comment: string } });

export type PairDetail = Omit<PairRow, "excerpt" | "phenomenon" | "language"> & {
  externalId: string | null;
  credit: string | null;
  licence: string | null;
  template: { id: string; name: string; version: number; inSample: boolean } | null;
  /** The other columns of its row in an imported file, each as text. For admins alone. */
  extra: [name: string, value: string][];
  revision: number;
  content: PairContent;
  /** The writer gets only those that decided this revision, once they have, and without names. */
  reviews: Review[];
  /** For admins alone. */
  concerns: Concern[];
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
      const review = { id, person: user.name, revision: found(task.revision).number, late, counted };
      if (adjudication) {
        return [{ ...review, adjudication: { accept: adjudication.accept, comment: adjudication.comment } }];
      }
      if (!vote) return [];
      const { assignmentId: _, ...said } = vote;
      return [{ ...review, vote: { ...said, answer: blindAnswer }, key: found(task.revision).answer }];
    },
  );
}

/** Numbered in a random order, so that neither an id nor a place tells who voted. */
function forWriter(reviews: Review[], revision: number): Review[] {
  return reviews
    .filter((review) => review.counted && review.revision === revision)
    .toSorted((a, b) => Number("adjudication" in a) - Number("adjudication" in b) || a.id.localeCompare(b.id))
    .map((review, index) => ({ ...review, id: String(index + 1), person: null, late: false }));
}

export const getPair = defineUseCase({
  permission: "pairs:write",
  input: inProject.extend({ pairId: z.uuid() }),
  async run({ user, roles }, { projectId, pairId }): Promise<PairDetail> {
    const isAdmin = can(roles, "project:manage");
    const pair = found(
      await db().pair.findUnique({
        where: { id: pairId, projectId, status: { not: "gold" }, authorId: isAdmin ? undefined : user.id },
        include: {
          author: { select: { name: true } },
          revisions: { where: { current: true } },
          template: { select: { id: true, name: true } },
          templateVersion: { select: { number: true } },
        },
      }),
    );
    const revision = found(pair.revisions[0]);
    const reviews = isAdmin || pair.decidedBy ? await reviewsOf(pairId) : [];
    return {
      id: pair.id,
      source: pair.source,
      author: pair.author?.name ?? null,
      modelWritten: pair.modelWritten,
      externalId: pair.externalId,
      credit: pair.credit,
      licence: pair.licence,
      template: pair.template && {
        ...pair.template,
        version: found(pair.templateVersion).number,
        inSample: pair.inSample,
      },
      extra: Object.entries((isAdmin && pair.extra) || {}).map(([name, value]) => [
        name,
        typeof value === "string" ? value : JSON.stringify(value),
      ]),
      awaitsSample: awaitsSample(pair, revision.number),
      status: pair.status as PairStatus,
      decidedBy: pair.decidedBy,
      revision: revision.number,
      content: contentOf(revision),
      reviews: isAdmin ? reviews : forWriter(reviews, revision.number),
      concerns: isAdmin ? await concernsAbout(db(), revision.id) : [],
    };
  },
});
