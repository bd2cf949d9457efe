import { z } from "zod";
import { type Page, pageNumber, pageWindow } from "@/lib/domain/paging";
import type { Message } from "@/lib/messages/message";
import { found } from "@/lib/server/errors";
import type { FlagKind } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { fromProlific } from "../participation/return-key";
import { describePeople, type PersonQuality, workersOf } from "./describe-people";

/** A flag, or a gold task that was missed. `goldId` is set where the pair is gold. */
export type Lapse = {
  id: string;
  kind: FlagKind | "missedGold" | "missedAttention";
  evidence: Message | null;
  excerpt: string;
  language: string;
  pairId: string;
  goldId: string | null;
  at: Date;
};

export type PersonDetail = PersonQuality & { lapses: Page<Lapse>; fromProlific: boolean };

async function lapsesOf(projectId: string, userId: string, page: number): Promise<Page<Lapse>> {
  const { skip, take } = pageWindow(page);
  const rows = await db().$queryRaw<(Lapse & { total: number })[]>`
    SELECT l."id", l."kind", l."evidence", l."at", r."language", r."pairId", g."id" AS "goldId",
      left(coalesce(nullif(r."context", ''), r."prompt_for_understanding", r."prompt_for_generation"), 300) AS "excerpt",
      count(*) OVER ()::int AS "total"
    FROM (
      SELECT f."id", f."kind"::text, f."evidence", f."createdAt" AS "at", coalesce(f."revisionId", t."revisionId") AS "revisionId"
      FROM "Flag" f LEFT JOIN "Assignment" a ON a."id" = f."assignmentId" LEFT JOIN "Task" t ON t."id" = a."taskId"
      WHERE f."projectId" = ${projectId}::uuid AND f."userId" = ${userId}::uuid
      UNION ALL
      SELECT a."id", CASE g."use" WHEN 'attention' THEN 'missedAttention' ELSE 'missedGold' END, NULL, a."submittedAt", g."revisionId"
      FROM "Assignment" a JOIN "Task" t ON t."id" = a."taskId" JOIN "Gold" g ON g."id" = t."goldId"
      WHERE g."projectId" = ${projectId}::uuid AND a."userId" = ${userId}::uuid AND a."state" = 'submitted'
        AND NOT a."correct" AND g."retiredAt" IS NULL
    ) l JOIN "PairRevision" r ON r."id" = l."revisionId" LEFT JOIN "Gold" g ON g."revisionId" = r."id"
    ORDER BY l."at" DESC, l."id" OFFSET ${skip} LIMIT ${take}`;
  return { rows: rows.map(({ total: _, ...lapse }) => lapse), total: rows[0]?.total ?? 0, page };
}

export const getPerson = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ userId: z.uuid(), page: pageNumber }),
  async run(_, { projectId, userId, page }): Promise<PersonDetail> {
    const where = { ...workersOf(projectId), id: userId };
    const person = found(await db().user.findFirst({ where, select: { id: true, name: true } }));
    const [quality] = await describePeople(projectId, [person]);
    return {
      ...found(quality),
      fromProlific: (await db().user.count({ where: { id: userId, ...fromProlific } })) > 0,
      lapses: await lapsesOf(projectId, userId, page),
    };
  },
});
