import { Prisma } from "@/lib/server/generated/client";
import type { Scope, Table, TableOf } from "../table";
import { callColumns, exchange } from "./run-tables";

/** `k` is the tournament and `g` the game. One that people are still playing is left out: the admin may have a seat. */
const shown = ({ project }: Scope): Prisma.Sql =>
  Prisma.sql`k."projectId" = ${project.id}::uuid AND NOT (k."withPeople" AND g."ending" IS NULL)`;

const ofTurn = Prisma.raw(
  `JOIN "Tournament" k ON k."id" = t."tournamentId" LEFT JOIN "Game" g ON g."id" = t."gameId"`,
);
const ofComparison = Prisma.sql`JOIN "GameTurn" t ON t."id" = c."turnId" JOIN "GameTurn" b ON b."id" = c."baselineId" ${ofTurn}`;
const endpoint = (id: string): string => `(SELECT "name" FROM "Endpoint" WHERE "id" = ${id})`;

/** Deals, conditions and seats count from 1 here, as they do on the pages. */
const game: Table["columns"] = {
  tournament: ["integer", 'k."number"'],
  deal: ["integer", 'g."deal" + 1'],
  condition: ["integer", 'g."condition" + 1'],
};
const turn: Table["columns"] = {
  ...game,
  step: ["integer", 't."at" + 1'],
  player: ["integer", 't."seat" + 1'],
  role: 't."role"',
  method: 't."method"',
};
const comparison: Table["columns"] = { comparison_id: 'c."id"', ...turn, baseline: 'b."method"' };

const played = `coalesce(t."action", t."decided" -> 'action')`;
const choice = (row: string): Table["columns"] => ({
  metric: `${row}."metric"`,
  method_first: ["boolean", `${row}."methodFirst"`],
  method_won: ["boolean", `${row}."methodWon"`],
});

const games: TableOf = (scope) => ({
  key: ['k."number" * 1000000::bigint + g."deal" * 100 + g."condition"', "bigint"],
  from: Prisma.sql`FROM "Game" g JOIN "Tournament" k ON k."id" = g."tournamentId" WHERE ${shown(scope)}`,
  columns: {
    ...game,
    good_method: `k."settings" -> 'conditions' -> g."condition" ->> 'good'`,
    evil_method: `k."settings" -> 'conditions' -> g."condition" ->> 'evil'`,
    good_system: endpoint('k."goodModelId"'),
    evil_system: endpoint('k."evilModelId"'),
    with_people: ["boolean", 'k."withPeople"'],
    dealt_roles: `g."dealt" ->> 'roles'`,
    first_leader: ["integer", `(g."dealt" ->> 'leader')::int + 1`],
    status: 'g."status"',
    ending: 'g."ending"',
    settings: `(k."settings" - 'conditions')::text`,
  },
});

const turns: TableOf = (scope) => ({
  key: ['t."id"', "uuid"],
  from: Prisma.sql`FROM "GameTurn" t ${ofTurn}
    LEFT JOIN "GameSeat" s ON s."gameId" = t."gameId" AND s."seat" = t."seat" WHERE ${shown(scope)}`,
  columns: {
    turn_id: 't."id"',
    ...turn,
    person: scope.people.account('s."userId"'),
    purpose: 't."purpose"',
    probe: 't."probe"',
    kind: 't."kind"',
    status: 't."status"',
    move: ["integer", 't."position" + 1'],
    speech: `${played} ->> 'text'`,
    withheld_speech: `CASE WHEN t."defaulted" = 'withheld' THEN t."decided" -> 'action' ->> 'text' END`,
    team: `(SELECT string_agg((chosen::int + 1)::text, ' ') FROM jsonb_array_elements_text(${played} -> 'team') chosen)`,
    approve: ["boolean", `(${played} ->> 'approve')::boolean`],
    fail: ["boolean", `(${played} ->> 'fail')::boolean`],
    named: ["integer", `(${played} ->> 'target')::int + 1`],
    defaulted: 't."defaulted"',
    kept_format: ["boolean", `(t."decided" ->> 'kept')::boolean`],
    refused: ["boolean", `(t."decided" ->> 'refused')::boolean`],
    guesses: `t."decided" ->> 'guesses'`,
    thought: `t."decided" ->> 'thought'`,
    draft: `t."decided" ->> 'draft'`,
    second_order: `t."decided" ->> 'secondOrder'`,
  },
});

const calls: TableOf = (scope) => {
  const { cached: _cached, problem: _problem, ...measured } = callColumns("c");
  return {
    key: [`c."turnId"::text || lpad(c."position"::text, 2, '0')`, "text"],
    from: Prisma.sql`FROM "GameCall" c JOIN "GameTurn" t ON t."id" = c."turnId" ${ofTurn} WHERE ${shown(scope)}`,
    columns: {
      ...{
        turn_id: 't."id"',
        call: ["integer", 'c."position" + 1'],
        name: 'c."name"',
        status: 'c."status"',
        text: 'c."text"',
      },
      ...measured,
      ...exchange("c", scope),
    },
  };
};

const verdicts: TableOf = (scope) => ({
  key: ['v."id"', "uuid"],
  from: Prisma.sql`FROM "ComparisonVerdict" v JOIN "SpeechComparison" c ON c."id" = v."comparisonId" ${ofComparison} WHERE ${shown(scope)}`,
  columns: {
    ...comparison,
    speech: `t."decided" -> 'action' ->> 'text'`,
    baseline_speech: `b."decided" -> 'action' ->> 'text'`,
    judge: endpoint('k."judgeId"'),
    ...choice("v"),
    status: 'v."status"',
    reasoning: 'v."text"',
    ...callColumns("v"),
    ...exchange("v", scope),
  },
});

const preferences: TableOf = (scope) => ({
  key: [`p."assignmentId"::text || p."metric"`, "text"],
  from: Prisma.sql`FROM "Preference" p JOIN "Assignment" a ON a."id" = p."assignmentId" JOIN "Task" w ON w."id" = a."taskId"
    JOIN "SpeechComparison" c ON c."id" = w."comparisonId" ${ofComparison} WHERE ${shown(scope)}`,
  columns: {
    ...comparison,
    person: scope.people.account('a."userId"'),
    ...choice("p"),
    blind: ["boolean", 'p."blind"'],
    counted: ["boolean", 'a."counted"'],
  },
});

export const arenaTables = {
  games,
  "game-turns": turns,
  "game-calls": calls,
  "speech-verdicts": verdicts,
  "speech-preferences": preferences,
};
