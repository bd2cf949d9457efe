import { Prisma } from "@/lib/server/generated/client";
import { letter, type Scope, type Table, type TableOf, time } from "../table";

/** Every answer that was sent, as `a`, with its own row as `v`. `counted` says whether it decides anything. */
function answers(table: string, { project, people }: Scope, own: Table["columns"]): Table {
  return {
    key: ['v."assignmentId"', "uuid"],
    from: Prisma.sql`
      FROM ${Prisma.raw(table)} v JOIN "Assignment" a ON a."id" = v."assignmentId" JOIN "Task" t ON t."id" = a."taskId"
        JOIN "PairRevision" r ON r."id" = t."revisionId"
      WHERE t."projectId" = ${project.id}::uuid`,
    columns: {
      pair_id: 'r."pairId"',
      revision: ["integer", 'r."number"'],
      person: people.account('a."userId"'),
      ...own,
      gold: ["boolean", 't."goldId" IS NOT NULL'],
      counted: ["boolean", 'a."counted"'],
      undone: ["boolean", `a."state" = 'undone'`],
      set_aside: ["boolean", 'a."setAside"'],
      late: ["boolean", 'a."late"'],
      milliseconds: ["integer", 'a."milliseconds"'],
      sent_at: time('a."submittedAt"'),
    },
  };
}

export const validations: TableOf = (scope) =>
  answers('"Vote"', scope, {
    blind_letter: letter('a."blindAnswer"'),
    answer_letter: letter('r."answer"'),
    natural: ["boolean", 'v."natural"'],
    halves_match: ["boolean", 'v."halvesMatch"'],
    fault: 'v."fault"',
    comment: 'v."comment"',
  });

export const adjudications: TableOf = (scope) =>
  answers('"Adjudication"', scope, { accept: ["boolean", 'v."accept"'], comment: 'v."comment"' });

export const verifications: TableOf = (scope) =>
  answers('"Verification"', scope, {
    attempt_id: 't."attemptId"',
    control_text: '(SELECT c."text" FROM "Control" c WHERE c."taskId" = t."id")',
    control_fits: ["boolean", '(SELECT c."fits" FROM "Control" c WHERE c."taskId" = t."id")'],
    fits: ["boolean", 'v."fits"'],
  });

export const attempts: TableOf = ({ project, people }) => ({
  key: ['a."id"', "uuid"],
  from: Prisma.sql`
    FROM "Attempt" a JOIN "Round" n ON n."id" = a."roundId" JOIN "Endpoint" e ON e."id" = a."endpointId"
      JOIN "PairRevision" r ON r."id" = a."revisionId"
    WHERE n."projectId" = ${project.id}::uuid`,
  columns: {
    attempt_id: 'a."id"',
    round: 'n."name"',
    mode: 'n."mode"',
    system: 'e."name"',
    pair_id: 'r."pairId"',
    revision: ["integer", 'r."number"'],
    author: people.account('a."writerId"'),
    text: 'a."text"',
    options: ["list", 'a."options"'],
    answer_letter: letter('a."answer"'),
    explanation: 'a."explanation"',
    model_verdict: 'a."modelVerdict"',
    model_letter: letter('a."modelChoice"'),
    confidence: ["number", 'a."confidence"'],
    confirmed: ["boolean", 'a."confirmed"'],
    hard_pair_id: 'a."pairId"',
    asked_at: time('a."askedAt"'),
  },
});

export const people: TableOf = ({ project, people: shown }) => ({
  key: ['m."userId"', "uuid"],
  from: Prisma.sql`
    FROM (SELECT "userId", min("createdAt") AS "joinedAt", array_agg("role"::text ORDER BY "role") FILTER (WHERE "removedAt" IS NULL) AS "roles"
          FROM "Membership" WHERE "projectId" = ${project.id}::uuid GROUP BY 1) m
      LEFT JOIN "Standing" s ON s."projectId" = ${project.id}::uuid AND s."userId" = m."userId"
    WHERE true`,
  columns: {
    person: shown.account('m."userId"'),
    roles: ["list", `coalesce(m."roles", '{}')`],
    standing: `coalesce(s."state"::text, 'active')`,
    paused_by_rule: 's."rule"',
    joined_at: time('m."joinedAt"'),
  },
});

export const flags: TableOf = ({ project, people: shown }) => ({
  key: ['f."id"', "uuid"],
  from: Prisma.sql`FROM "Flag" f WHERE f."projectId" = ${project.id}::uuid`,
  columns: {
    person: shown.account('f."userId"'),
    kind: 'f."kind"',
    evidence: ["message", 'f."evidence"'],
    pair_id: `(SELECT r."pairId" FROM "PairRevision" r WHERE r."id" = coalesce(f."revisionId",
      (SELECT t."revisionId" FROM "Assignment" a JOIN "Task" t ON t."id" = a."taskId" WHERE a."id" = f."assignmentId")))`,
    raised_at: time('f."createdAt"'),
  },
});

export const reports: TableOf = ({ project, people: shown }) => ({
  key: ['i."id"', "uuid"],
  from: Prisma.sql`FROM "ItemReport" i JOIN "PairRevision" r ON r."id" = i."revisionId" WHERE i."projectId" = ${project.id}::uuid`,
  columns: {
    pair_id: 'r."pairId"',
    revision: ["integer", 'r."number"'],
    person: shown.account('i."reporterId"'),
    reason: 'i."reason"',
    reply: 'i."reply"',
    comment: 'i."comment"',
    upheld: ["boolean", 'i."upheld"'],
    reported_at: time('i."createdAt"'),
  },
});

/** An event's details can name people in any way, so they go out only with the names. */
export const audit: TableOf = ({ project, people: shown }) => ({
  key: [`(to_char(e."createdAt" AT TIME ZONE 'UTC', 'YYYYMMDDHH24MISSMS') || e."id") COLLATE "C"`, "text"],
  from: Prisma.sql`FROM "AuditEvent" e WHERE e."projectId" = ${project.id}::uuid`,
  columns: {
    at: time('e."createdAt"'),
    person: shown.account('e."actorId"'),
    action: 'e."action"',
    ...(shown.named && { details: 'e."details"::text' }),
  },
});
