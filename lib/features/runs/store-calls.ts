// Answers are stored many at a time, each group by one statement. Only a row that is still pending is filled.
import { type Output, type PairRevision, Prisma } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import { type CallColumns, criteriaToJudge } from "./call-plans";
import type { RunCriterion } from "./run-criteria";

const filled = [
  ...["status", "text", "thinking", "finishReason", "inputTokens", "outputTokens", "milliseconds"],
  ...["sent", "received", "finishedAt"],
];

function fill(table: string, rows: string, more: string[] = []): Prisma.Sql {
  const changes = [...filled, ...more].map((name) => `"${name}" = n."${name}"`).join(", ");
  return Prisma.sql`
    UPDATE ${Prisma.raw(table)} t SET ${Prisma.raw(changes)},
      "cached" = coalesce(n."cached", false), "problem" = coalesce(n."problem", t."problem")
    FROM json_populate_recordset(NULL::${Prisma.raw(table)}, ${rows}::json) n
    WHERE t."id" = n."id" AND t."status" = 'pending' RETURNING t."id", t."runId"`;
}

export type AnsweredOutput = { output: Output & { revision: PairRevision }; columns: CallColumns };

/** It also lines up the verdicts on each reply. */
export async function storeAnswers(
  tx: Db,
  answers: AnsweredOutput[],
  criteria: RunCriterion[],
): Promise<void> {
  const rows = answers.map(({ output, columns }) => ({ id: output.id, ...columns }));
  const verdicts = answers.flatMap(({ output, columns: { status } }) =>
    criteriaToJudge(criteria, { ...output, status }).map(({ rubricId }) => ({ id: output.id, rubricId })),
  );
  await tx.$executeRaw`
    WITH filled AS (${fill('"Output"', JSON.stringify(rows), ["rotation", "choice"])})
    INSERT INTO "JudgeCall" ("id", "runId", "outputId", "rubricId")
    SELECT gen_random_uuid(), f."runId", f."id", v."rubricId"
    FROM filled f JOIN json_to_recordset(${JSON.stringify(verdicts)}::json) v ("id" uuid, "rubricId" uuid) USING ("id")`;
}

export type AnsweredVerdict = {
  id: string;
  columns: CallColumns;
  rating: Prisma.RatingCreateManyInput | null;
};

export async function storeVerdicts(tx: Db, answers: AnsweredVerdict[]): Promise<void> {
  const rows = answers.map(({ id, columns }) => ({ id, ...columns }));
  const ratings = answers.flatMap(({ rating }) => rating ?? []);
  await tx.$executeRaw`
    WITH filled AS (${fill('"JudgeCall"', JSON.stringify(rows))})
    INSERT INTO "Rating" ("criterion", "rubricId", "rubricVersion", "rater", "raterKind", "score", "outputId", "judgeCallId")
    SELECT "criterion", "rubricId", "rubricVersion", "rater", "raterKind", "score", "outputId", "judgeCallId"
    FROM json_populate_recordset(NULL::"Rating", ${JSON.stringify(ratings)}::json)
    WHERE "judgeCallId" IN (SELECT "id" FROM filled)`;
}
