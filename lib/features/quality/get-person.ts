import { z } from "zod";
import { type Page, type Paging, pagedByPlace, pageOfPlaces, placeWindow } from "@/lib/domain/paging";
import type { Message } from "@/lib/messages/message";
import { found } from "@/lib/server/errors";
import type { FlagKind } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { fromProlific } from "../participation/return-key";
import { describePeople, type PersonQuality, workersOf } from "./describe-people";
import { validatorsIn } from "./validators-in";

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

export type PersonDetail = PersonQuality & {
  lapses: Page<Lapse>;
  fromProlific: boolean;
  estimatedSecondsAgo: number | null;
};

async function lapsesOf(projectId: string, userId: string, paging: Paging): Promise<Page<Lapse>> {
  const { skip, take } = placeWindow(paging);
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
  return pageOfPlaces(
    rows.map(({ total: _, ...lapse }) => lapse),
    rows[0]?.total ?? 0,
    paging,
  );
}

export const getPerson = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ userId: z.uuid(), ...pagedByPlace }),
  async run(_, { projectId, userId, page, cursor }): Promise<PersonDetail> {
    const where = { ...workersOf(projectId), id: userId };
    const person = found(await db().user.findFirst({ where, select: { id: true, name: true } }));
    const { validators, secondsAgo } = await validatorsIn(projectId);
    const [quality] = await describePeople(projectId, [person], validators);
    return {
      ...found(quality),
      estimatedSecondsAgo: secondsAgo,
      fromProlific: (await db().user.count({ where: { id: userId, ...fromProlific } })) > 0,
      lapses: await lapsesOf(projectId, userId, { page, cursor }),
    };
  },
});
