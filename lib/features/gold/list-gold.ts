import { z } from "zod";
import { type Page, pagedByRow, pageOfRows, rowWindow } from "@/lib/domain/paging";
import { contentOf, type PairContent } from "@/lib/domain/pair";
import type { GoldKind } from "@/lib/domain/quality/derive-gold";
import type { Message } from "@/lib/messages/message";
import { GoldUse } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { explanationOf } from "./explanation-of";

export type GoldRow = {
  id: string;
  pair: PairContent;
  kind: GoldKind;
  use: GoldUse;
  good: boolean;
  explanation: Message;
  modelWritten: boolean;
  retired: boolean;
  /** Among people who are neither paused nor rejected. Gold that they often miss is unfair. */
  answers: number;
  right: number;
};

export type GoldList = Page<GoldRow> & { counts: Record<GoldUse, number> };

export const listGold = defineUseCase({
  permission: "gold:write",
  input: inProject.extend({ use: z.enum(GoldUse).optional(), goldId: z.uuid().optional(), ...pagedByRow }),
  async run(_, { projectId, use, goldId, page, cursor }): Promise<GoldList> {
    const where = { projectId, use, id: goldId };
    const gold = await db().gold.findMany({
      where,
      include: { revision: { include: { pair: { select: { modelWritten: true } } } } },
      orderBy: { position: "desc" },
      ...rowWindow({ page, cursor }),
    });
    const results = await db().$queryRaw<{ goldId: string; answers: number; right: number }[]>`
      SELECT t."goldId", count(*)::int AS "answers", count(*) FILTER (WHERE a."correct")::int AS "right"
      FROM "Task" t JOIN "Assignment" a ON a."taskId" = t."id"
      WHERE t."goldId" = ANY (${gold.map(({ id }) => id)}::uuid[]) AND a."state" = 'submitted' AND NOT EXISTS (
        SELECT FROM "Standing" s WHERE s."projectId" = t."projectId" AND s."userId" = a."userId" AND s."state" <> 'active')
      GROUP BY 1`;
    const counts = { hidden: 0, attention: 0, practice: 0, qualification: 0 };
    for (const group of await db().gold.groupBy({ by: ["use"], where: { projectId }, _count: true })) {
      counts[group.use] = group._count;
    }
    const rows = gold.map((row): GoldRow => {
      const { answers = 0, right = 0 } = results.find((result) => result.goldId === row.id) ?? {};
      return {
        id: row.id,
        pair: contentOf(row.revision),
        kind: row.kind as GoldKind,
        use: row.use,
        good: row.good,
        explanation: explanationOf(row),
        modelWritten: row.revision.pair.modelWritten,
        retired: row.retiredAt !== null,
        answers,
        right,
      };
    });
    return { ...pageOfRows(rows, await db().gold.count({ where }), { page, cursor }), counts };
  },
});
