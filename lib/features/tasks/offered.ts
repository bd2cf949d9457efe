import type { TaskKind } from "@/lib/domain/task";
import type { Member } from "./admit";

export type Worker = Member & { kind: TaskKind };

export const isPaid = (kind: TaskKind): kind is "validate" | "verify" =>
  kind === "validate" || kind === "verify";

/** Empty `languages` means any. */
export type Reader = Worker & { languages: string[] };

/** Tasks of project $1 and kind $2 that have a free place, that person $3 may have, and in one of the languages $4. */
const free = `t."projectId" = $1::uuid AND t."kind" = $2::"TaskKind" AND t."open" AND NOT t."withheld"
    AND t."taken" < t."needed" AND $3::uuid <> ALL (coalesce(t."barred", '{}'))
    AND (cardinality($4::text[]) = 0
         OR EXISTS (SELECT FROM "PairRevision" l WHERE l."id" = t."revisionId" AND l."language" = ANY ($4::text[])))
    AND NOT EXISTS (SELECT FROM "Assignment" a
                    WHERE a."taskId" = t."id" AND a."userId" = $3::uuid AND a."current" AND a."state" <> 'expired')`;

export const offered = `FROM "Task" t WHERE t."goldId" IS NULL AND ${free}`;

/** With `g` for the gold and `r` for its revision. */
export const offeredGold = `FROM "Gold" g JOIN "Task" t ON t."goldId" = g."id"
  JOIN "PairRevision" r ON r."id" = g."revisionId" WHERE g."projectId" = $1::uuid AND ${free}`;

export function parametersOf({
  project,
  kind,
  userId,
  languages,
}: Reader): [string, string, string, string[]] {
  return [project.id, kind, userId, languages];
}
