import { z } from "zod";
import type { Spoken } from "@/lib/domain/mining/turn";
import { type Page, pagedByPlace, pageOfPlaces, placeWindow } from "@/lib/domain/paging";
import { CandidateStatus, Prisma } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { ranked, weightsOf } from "./ranked";

export type CandidateRow = {
  id: string;
  score: number;
  status: CandidateStatus;
  excerpt: Spoken[];
  language: string;
  rules: string[];
  credit: string;
  hidden: boolean | null;
  reason: string | null;
  hasDraft: boolean;
  pairId: string | null;
};

/** The best first, by all that the ranker has learnt so far. */
export const listCandidates = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ status: z.enum(CandidateStatus).default("open"), ...pagedByPlace }),
  async run(
    _,
    { projectId, status, page, cursor },
  ): Promise<Page<CandidateRow> & { counts: Record<CandidateStatus, number> }> {
    const where = Prisma.sql`c."status" = ${status}::"CandidateStatus"`;
    const order = await ranked(db(), projectId, await weightsOf(db(), projectId), {
      where,
      ...placeWindow({ page, cursor }),
    });
    const stored = await db().candidate.findMany({
      where: { id: { in: order.map(({ id }) => id) } },
      include: { source: { select: { credit: true } }, refinements: { where: { state: "refined" } } },
    });
    const rows = order.flatMap(({ id, score }): CandidateRow[] => {
      const row = stored.find((candidate) => candidate.id === id);
      if (!row) return [];
      const { language, rules, hidden, reason } = row;
      const shown = { id, score, status, language, rules, hidden, reason, ...row.source };
      return [
        {
          ...shown,
          excerpt: row.excerpt as Spoken[],
          hasDraft: row.draft !== null,
          pairId: row.refinements[0]?.pairId ?? null,
        },
      ];
    });
    const counts = { open: 0, accepted: 0, rejected: 0, refined: 0 };
    const groups = await db().candidate.groupBy({
      by: "status",
      where: { projectId, source: { hash: { not: null } } },
      _count: true,
    });
    for (const group of groups) counts[group.status] = group._count;
    return { ...pageOfPlaces(rows, counts[status], { page, cursor }), counts };
  },
});
