import { db } from "@/lib/server/runtime";
import type { SampleRow } from "../anchors/summarise-samples";

/** `tuning` is always 0: the workshop takes no conversations. */
export type ConversationSampleRow = Omit<
  SampleRow,
  "releaseId" | "tuningSeed" | "toppedUp" | "toppedUpIn"
> & {
  ofConversations: true;
  runIds: string[];
};

/** Newest first; all of a project's, or just one. */
export function summariseConversationSamples(
  projectId: string,
  sampleId: string | null = null,
): Promise<ConversationSampleRow[]> {
  return db().$queryRaw<ConversationSampleRow[]>`
    SELECT s."id", s."number", s."seed", s."overlap", s."population", s."createdAt", s."runIds"::text[],
      true AS "ofConversations", 0 AS "tuning", work.*,
      ARRAY(SELECT e."name" FROM "ConversationRun" r JOIN "Endpoint" e ON e."id" = r."targetId"
            WHERE r."id" = ANY (s."runIds") GROUP BY 1 ORDER BY min(r."number")) AS "systems"
    FROM "ConversationSample" s,
    LATERAL (
      SELECT count(*)::int AS "anchors", count(*) FILTER (WHERE t."answered" > 0)::int AS "scored",
        sum(t."answered")::int AS "answers",
        count(*) FILTER (WHERE EXISTS (
          SELECT FROM "Assignment" w JOIN "Rating" g ON g."assignmentId" = w."id"
          WHERE w."taskId" = t."id" AND w."counted" AND NOT g."blind"))::int AS "notBlind"
      FROM "ConversationAnchor" a JOIN "Task" t ON t."conversationAnchorId" = a."id" WHERE a."sampleId" = s."id"
    ) work
    WHERE s."projectId" = ${projectId}::uuid AND s."id" = coalesce(${sampleId}::uuid, s."id")
    ORDER BY s."number" DESC`;
}
