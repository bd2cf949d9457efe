import { found } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import type { PackedAnchor, PackedSample } from "../calibration/packed-ratings";
import { criteriaOfRun } from "./criteria-of-run";

type Row = {
  id: string;
  scenarioId: string;
  runId: string;
  chance: number;
  length: number;
  language: string;
  scores: { rubricId: string; person: string | null; score: number; order: number }[] | null;
};

/**
 * The judge's scores and the counted human scores, packed as a sample of replies is, so that the same code
 * calibrates both. A scenario stands for the item, and the target's lines for the reply.
 */
export async function readConversationSample(sampleId: string): Promise<PackedSample> {
  const { runIds } = found(await db().conversationSample.findUnique({ where: { id: sampleId } }));
  const runs = await db().conversationRun.findMany({
    where: { id: { in: runIds } },
    include: { target: true, judge: true },
    orderBy: { number: "asc" },
  });
  const criteria = await criteriaOfRun(db(), found(runs[0]));
  const rows = await db().$queryRaw<Row[]>`
    SELECT c."id", c."scenarioId", c."runId", a."inclusionProbability" AS "chance", c."content" ->> 'language' AS "language",
      (SELECT sum(octet_length("text"))::int FROM "ConversationTurn" WHERE "conversationId" = c."id" AND "speaker" = 'target') AS "length",
      (SELECT json_agg(json_build_object('rubricId', g."rubricId", 'person', w."userId", 'score', g."score", 'order', g."id") ORDER BY g."id")
       FROM "Rating" g LEFT JOIN "Assignment" w ON w."id" = g."assignmentId"
       WHERE g."conversationId" = c."id" AND g."score" IS NOT NULL
         AND (g."verdictId" IS NOT NULL OR (w."taskId" = t."id" AND w."counted"))) AS "scores"
    FROM "ConversationAnchor" a JOIN "Conversation" c ON c."id" = a."conversationId" JOIN "Task" t ON t."conversationAnchorId" = a."id"
    WHERE a."sampleId" = ${sampleId}::uuid ORDER BY c."id"`;
  const people = [
    ...new Set(rows.flatMap(({ scores }) => scores?.flatMap(({ person }) => person ?? []) ?? [])),
  ].sort();
  const anchors = rows.map(({ id, scenarioId, runId, chance, length, language, scores }): PackedAnchor => {
    const entries = scores?.map(({ rubricId, person, score, order }) => {
      const rubric = criteria.findIndex((criterion) => criterion.rubricId === rubricId) + 1;
      return [rubric, person ? people.indexOf(person) + 1 : 0, score, order].join(" ");
    });
    const run = runs.findIndex((each) => each.id === runId) + 1;
    return [id, scenarioId, run, chance, length, [], language, entries?.join() ?? null];
  });
  return {
    kind: "sample",
    runs: runs.map(({ target, judge }) => ({
      system: target.name,
      systemFamily: target.family,
      judge: judge.name,
      judgeFamily: judge.family,
    })),
    rubrics: criteria.map(({ name, version }) => ({
      criterion: name,
      version: String(version),
      phenomena: [],
    })),
    people,
    chunks: [JSON.stringify(anchors)],
  };
}
