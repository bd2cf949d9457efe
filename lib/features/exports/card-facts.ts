import type { CardFacts } from "@/lib/figures/dataset-card";
import { found } from "@/lib/server/errors";
import { Prisma, type Project } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { calibrate } from "../calibration/calibration-view";
import { readSample } from "../calibration/read-ratings-of";
import { sourceOfPair } from "./tables/pair-tables";

async function judgesOn({ trustBar: bar }: Project, releaseId: string): Promise<CardFacts["judges"]> {
  const samples = await db().anchorSample.findMany({
    where: { runs: { some: { run: { releaseId } } } },
    orderBy: { number: "asc" },
  });
  const rows: CardFacts["judges"] = [];
  for (const { id, number: sample } of samples) {
    const packed = await readSample(id, "untouched");
    for (const judge of new Set(packed.runs.map((run) => run.judge))) {
      const { spearmans } = await calibrate("anchorScoresOf", { packed, judge, bar });
      rows.push(
        ...spearmans.map(({ criterion, spearman, n }) => ({ sample, judge, criterion, spearman, n })),
      );
    }
  }
  return rows;
}

export async function cardFacts(
  project: Project,
  releaseId: string,
  licence: string | null,
): Promise<Pick<CardFacts, "groups" | "validation" | "judges">> {
  const groups = await db().$queryRaw<CardFacts["groups"]>`
    SELECT ${Prisma.raw(sourceOfPair)} AS "source", p."credit", coalesce(p."licence", ${licence}::text) AS "licence",
           r."phenomenon", r."language", count(*)::int AS "pairs",
           count(*) FILTER (WHERE p."modelWritten")::int AS "modelWritten", count(*) FILTER (WHERE i."validated")::int AS "validated"
    FROM "ReleaseItem" i JOIN "PairRevision" r ON r."id" = i."revisionId" JOIN "Pair" p ON p."id" = r."pairId"
    WHERE i."releaseId" = ${releaseId}::uuid GROUP BY 1, 2, 3, 4, 5`;
  // One figure a pair, so that the intervals need not assume that answers to one pair are independent.
  const [validation] = await db().$queryRaw<CardFacts["validation"][]>`
    SELECT count(*)::int AS "answered", count(*) FILTER (WHERE "allRight")::int AS "allRight",
           count(*) FILTER (WHERE "answers" > 1)::int AS "shared", count(*) FILTER (WHERE "answers" > 1 AND "alike")::int AS "allAlike",
           coalesce(sum("answers"), 0)::int AS "answers"
    FROM (SELECT count(*) AS "answers", bool_and(a."blindAnswer" = r."answer") AS "allRight", min(a."blindAnswer") = max(a."blindAnswer") AS "alike"
          FROM "Assignment" a JOIN "Task" t ON t."id" = a."taskId" AND t."kind" = 'validate' JOIN "PairRevision" r ON r."id" = t."revisionId"
            JOIN "ReleaseItem" i ON i."revisionId" = r."id" AND i."releaseId" = ${releaseId}::uuid
          WHERE a."counted" AND a."blindAnswer" IS NOT NULL AND a."userId" <> ALL (t."barred") AND NOT EXISTS (
            SELECT FROM "Membership" m WHERE m."projectId" = t."projectId" AND m."userId" = a."userId" AND m."role" = 'admin')
          GROUP BY r."id") pairs`;
  return { groups, validation: found(validation), judges: await judgesOn(project, releaseId) };
}
