import type { TaskKind } from "@/lib/domain/task";
import type { Member } from "./admit";

export type Worker = Member & { kind: TaskKind };

export const isPaid = (kind: TaskKind): kind is "validate" | "verify" =>
  kind === "validate" || kind === "verify";

/** Empty `languages` means any. */
export type Reader = Worker & { languages: string[]; participantId?: string };

const open = `t."projectId" = $1::uuid AND t."kind" = $2::"TaskKind" AND t."open"`;

/**
 * Task `t` has a free place, person $3 may have it, and it is in one of the languages $4. Scalar subqueries keep
 * these to one look-up for each task, whatever the planner believes of the tables.
 */
export const free = `NOT t."withheld" AND t."taken" < t."needed" AND $3::uuid <> ALL (coalesce(t."barred", '{}'))
  AND (cardinality($4::text[]) = 0 OR (SELECT l."language" FROM "PairRevision" l WHERE l."id" = t."revisionId") = ANY ($4::text[]))
  AND (SELECT true FROM "Assignment" a
       WHERE a."taskId" = t."id" AND a."userId" = $3::uuid AND a."current" AND a."state" <> 'expired') IS NULL`;

/** Open tasks of project $1 and kind $2. */
export const openTasks = `FROM "Task" t WHERE ${open}`;

export const offered = `${openTasks} AND t."goldId" IS NULL AND ${free}`;

/** A person's next task is drawn from this many. */
const drawnFrom = 32;

/** Each side of the id $5 in turn, so that those that follow it come first. The kinds are those of the index by id. */
const near = [">=", "<"]
  .map(
    (side) =>
      `(SELECT t."id" ${offered} AND t."kind" IN ('verify', 'anchor') AND t."id" ${side} $5::uuid ORDER BY t."id" LIMIT ${drawnFrom})`,
  )
  .join(" UNION ALL ");

/**
 * Offered tasks, the next one first. Ids are random, so those that follow a random id $5 are a sample, which the
 * personal order shuffles. Shuffling all that are open would take longer the more there are.
 */
export const inOrder = {
  arrival: `${offered} AND $5::uuid IS NOT NULL ORDER BY t."position"`,
  personal: `FROM "Task" t WHERE t."id" = ANY (ARRAY(${near} LIMIT ${drawnFrom})) AND t."open" AND ${free}
    ORDER BY md5(t."id"::text || $3::uuid::text)`,
};

/** With `g` for the gold. */
export const offeredGold = `FROM "Gold" g CROSS JOIN LATERAL (SELECT * FROM "Task" WHERE "goldId" = g."id" OFFSET 0) t
  WHERE g."projectId" = $1::uuid AND ${open} AND ${free}`;

/** Person $3's assignments `a` to tasks `t` of project $1 and kind $2. */
export const assigned = `FROM "Assignment" a CROSS JOIN LATERAL (SELECT * FROM "Task" WHERE "id" = a."taskId" OFFSET 0) t
  WHERE a."userId" = $3::uuid AND t."projectId" = $1::uuid AND t."kind" = $2::"TaskKind"`;

export function parametersOf({
  project,
  kind,
  userId,
  languages,
}: Reader): [string, string, string, string[]] {
  return [project.id, kind, userId, languages];
}
