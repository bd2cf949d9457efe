import { referencesName } from "@/lib/domain/run-settings";
import { Prisma } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import type { TableOf } from "../table";
import { inScope, joins, system, usedForTuning } from "./run-tables";

/** The anchors, such as `h`, that were drawn with one chance and are on one side of their sample's split. */
const groupOf = (anchor: string, tuning: string): string =>
  `concat_ws(' ', ${anchor}."sampleId", ${anchor}."inclusionProbability", ${tuning})`;

/**
 * A JSON object that gives each group's chance of having been scored, by the rule of `chanceOfEntering`, so that
 * a sample's rows weigh here what they weigh on its dashboard.
 */
async function scoredChances(projectId: string): Promise<string> {
  const [row] = await db().$queryRaw<{ chances: string | null }[]>`
    WITH anchors AS (
      SELECT ${Prisma.raw(groupOf("h", usedForTuning))} AS "group", h."inclusionProbability" AS "chance",
        EXISTS (SELECT FROM "Rating" g JOIN "Assignment" a ON a."id" = g."assignmentId"
                WHERE g."outputId" = h."outputId" AND g."anchorId" = h."id" AND a."counted") AS "scored"
      FROM "Anchor" h JOIN "AnchorSample" m ON m."id" = h."sampleId" JOIN "Output" o ON o."id" = h."outputId"
        JOIN "PairRevision" r ON r."id" = o."revisionId"
      WHERE m."projectId" = ${projectId}::uuid
      UNION ALL
      SELECT ${Prisma.raw(groupOf("h", "false"))}, h."inclusionProbability",
        EXISTS (SELECT FROM "Task" t JOIN "Assignment" a ON a."taskId" = t."id" JOIN "Rating" g ON g."assignmentId" = a."id"
                WHERE t."conversationAnchorId" = h."id" AND g."conversationId" = h."conversationId" AND a."counted")
      FROM "ConversationAnchor" h JOIN "ConversationSample" m ON m."id" = h."sampleId"
      WHERE m."projectId" = ${projectId}::uuid)
    SELECT json_object_agg("group", "chance")::text AS "chances"
    FROM (SELECT "group", "chance" * coalesce(nullif(avg("scored"::int::float8), 0), 1) AS "chance"
          FROM anchors GROUP BY "group", anchors."chance") groups`;
  return row?.chances ?? "{}";
}

/** Of the anchor `h` and its sample `m`, where a person gave the rating. */
const ofAnchor = (value: string): string =>
  `(SELECT ${value} FROM "Anchor" h JOIN "AnchorSample" m ON m."id" = h."sampleId" WHERE h."id" = g."anchorId")`;
const ofConversationAnchor = (value: string): string =>
  `(SELECT ${value} FROM "Task" t JOIN "ConversationAnchor" h ON h."id" = t."conversationAnchorId"
    JOIN "ConversationSample" m ON m."id" = h."sampleId" WHERE t."id" = a."taskId" AND c."id" IS NOT NULL)`;
const group = Prisma.raw(
  `coalesce(${ofAnchor(groupOf("h", usedForTuning))}, ${ofConversationAnchor(groupOf("h", "false"))})`,
);

const ofJudge = (column: string): string =>
  `(SELECT j."${column}" FROM "Endpoint" j WHERE j."id" = coalesce(n."judgeId", cr."judgeId"))`;
const ofTarget = (column: string): string =>
  `(SELECT "${column}" FROM "Endpoint" WHERE "id" = cr."targetId")`;
const importedNumber = (fact: string): string => `(g."externalFacts" ->> '${fact}')::float8`;

/** Those that were undone or set aside are a table apart, so that no analysis takes them in by mistake. */
const ratingsThat =
  (count: boolean): TableOf =>
  async (scope) => ({
    key: ['g."id"', "bigint"],
    from: Prisma.sql`
      FROM "Rating" g LEFT JOIN "Output" o ON o."id" = g."outputId" ${joins("LEFT JOIN")}
        LEFT JOIN "RatingSet" s ON s."id" = g."setId" LEFT JOIN "Assignment" a ON a."id" = g."assignmentId"
        LEFT JOIN "Conversation" c ON c."id" = g."conversationId" LEFT JOIN "ConversationRun" cr ON cr."id" = c."runId"
      WHERE (${inScope(scope)} OR coalesce(s."projectId", cr."projectId") = ${scope.runId ? null : scope.project.id}::uuid)
        AND coalesce(a."counted", true) = ${count}`,
    columns: {
      output_id: 'coalesce(o."id"::text, c."id"::text, g."externalOutputId")',
      item_id: 'coalesce(r."pairId"::text, c."scenarioId"::text, g."externalItemId")',
      system: Prisma.sql`coalesce(g."externalSystem", ${system}, ${Prisma.raw(ofTarget("name"))})`,
      criterion: 'g."criterion"',
      rater: Prisma.sql`CASE WHEN g."setId" IS NULL AND g."raterKind" = 'judge' THEN ${Prisma.raw(ofJudge("name"))}
        WHEN g."setId" IS NULL THEN ${scope.people.account('a."userId"')}
        WHEN g."raterKind" = 'judge' THEN g."rater" ELSE ${scope.people.outsider('g."rater"')} END`,
      rater_kind: 'g."raterKind"',
      score: ["number", 'g."score"'],
      rubric_version: 'g."rubricVersion"',
      blind: ["boolean", 'g."blind"'],
      run: ["integer", 'n."number"'],
      anchor_sample: ["integer", ofAnchor('m."number"')],
      used_for_tuning: ["boolean", usedForTuning],
      conversation_run: ["integer", 'cr."number"'],
      conversation_sample: ["integer", ofConversationAnchor('m."number"')],
      imported_from: 's."name"',
      phenomenon: ["list", `coalesce(to_jsonb(r."phenomenon"), g."externalFacts" -> 'phenomenon')`],
      language: `coalesce(r."language", c."content" ->> 'language', g."externalFacts" ->> 'language')`,
      reply_length: [
        "number",
        `CASE WHEN c."id" IS NULL THEN coalesce(octet_length(o."text"), ${importedNumber("replyLength")})
          ELSE (SELECT sum(octet_length("text")) FROM "ConversationTurn" WHERE "conversationId" = c."id" AND "speaker" = 'target') END`,
      ],
      system_family: Prisma.sql`CASE WHEN n."kind" = 'references' THEN ${referencesName}
        ELSE nullif(coalesce(e."family", g."externalFacts" ->> 'systemFamily', ${Prisma.raw(ofTarget("family"))}), '') END`,
      inclusion_probability: [
        "number",
        Prisma.sql`coalesce(${Prisma.raw(importedNumber("inclusionProbability"))},
          (${await scoredChances(scope.project.id)}::jsonb ->> ${group})::float8)`,
      ],
      rater_family: `CASE WHEN g."setId" IS NULL AND g."raterKind" = 'judge' THEN nullif(${ofJudge("family")}, '')
        ELSE g."externalFacts" ->> 'raterFamily' END`,
      scoring_order: [
        "number",
        `CASE WHEN a."id" IS NULL THEN ${importedNumber("scoringOrder")} ELSE g."id" END`,
      ],
    },
  });

export const ratings = ratingsThat(true);
export const withdrawnRatings = ratingsThat(false);
