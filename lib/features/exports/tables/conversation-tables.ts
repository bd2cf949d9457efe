import { Prisma } from "@/lib/server/generated/client";
import type { Scope, Table, TableOf } from "../table";
import { callColumns, exchange, rubricVersion } from "./run-tables";

/** To follow a conversation `c`. Its run is `n`. */
const inProject = ({ project }: Scope): Prisma.Sql =>
  Prisma.sql`JOIN "ConversationRun" n ON n."id" = c."runId" WHERE n."projectId" = ${project.id}::uuid`;

const nameOf = (column: string): string => `(SELECT "name" FROM "Endpoint" WHERE "id" = n."${column}")`;

const named: Table["columns"] = {
  conversation_id: 'c."id"',
  conversation_run: ["integer", 'n."number"'],
  system: nameOf("targetId"),
};

const content = (row: string): Table["columns"] => ({
  ...Object.fromEntries(
    ["brief", "persona", "goal", "style", "language"].map((part) => [part, `${row}."content" ->> '${part}'`]),
  ),
  most_replies: ["integer", `(${row}."content" ->> 'turns')::int`],
});

const scenarios: TableOf = ({ project }) => ({
  key: ['s."position"', "int"],
  from: Prisma.sql`FROM "Scenario" s WHERE s."projectId" = ${project.id}::uuid`,
  columns: {
    scenario_id: 's."id"',
    name: 's."name"',
    scenario_version: ["integer", 's."version"'],
    model_written: ["boolean", 's."modelWritten"'],
    in_use: ["boolean", 's."active"'],
    ...content("s"),
  },
});

const conversations: TableOf = (scope) => ({
  key: ['c."id"', "uuid"],
  from: Prisma.sql`FROM "Conversation" c ${inProject(scope)}`,
  columns: {
    ...named,
    user_system: nameOf("userModelId"),
    judge: nameOf("judgeId"),
    scenario_id: 'c."scenarioId"',
    scenario_version: ["integer", 'c."scenarioVersion"'],
    sample: ["integer", 'c."sample"'],
    ending: 'c."ending"',
    whole: ["boolean", `coalesce(c."ending" IN ('userLeft', 'turnLimit'), false)`],
    ...content("c"),
    max_tokens: ["integer", 'n."maxTokens"'],
    temperature: ["number", 'n."temperature"'],
    top_p: ["number", 'n."topP"'],
    seed: ["integer", 'n."seed"'],
  },
});

const turns: TableOf = (scope) => ({
  key: ['t."id"', "uuid"],
  from: Prisma.sql`FROM "ConversationTurn" t JOIN "Conversation" c ON c."id" = t."conversationId" ${inProject(scope)}`,
  columns: {
    ...named,
    turn: ["integer", 't."number"'],
    speaker: 't."speaker"',
    status: 't."status"',
    text: 't."text"',
    ...callColumns("t"),
    ...exchange("t", scope),
  },
});

const verdicts: TableOf = (scope) => ({
  key: ['v."id"', "uuid"],
  from: Prisma.sql`
    FROM "ConversationVerdict" v JOIN "Rubric" b ON b."id" = v."rubricId" JOIN "Criterion" k ON k."id" = b."criterionId"
      JOIN "Conversation" c ON c."id" = v."conversationId" ${inProject(scope)}`,
  columns: {
    ...named,
    judge: nameOf("judgeId"),
    criterion: 'k."name"',
    rubric_version: rubricVersion,
    status: 'v."status"',
    score: ["number", '(SELECT g."score" FROM "Rating" g WHERE g."verdictId" = v."id")'],
    reasoning: 'v."text"',
    ...callColumns("v"),
    ...exchange("v", scope),
  },
});

const anchors: TableOf = (scope) => ({
  key: ['a."id"', "uuid"],
  from: Prisma.sql`
    FROM "ConversationAnchor" a JOIN "ConversationSample" m ON m."id" = a."sampleId"
      JOIN "Conversation" c ON c."id" = a."conversationId" ${inProject(scope)}`,
  columns: {
    conversation_sample: ["integer", 'm."number"'],
    seed: ["integer", 'm."seed"'],
    ...named,
    stratum: 'a."stratum"',
    draw_probability: ["number", 'a."inclusionProbability"'],
  },
});

export const conversationTables = {
  scenarios,
  conversations,
  "conversation-turns": turns,
  "conversation-verdicts": verdicts,
  "conversation-anchors": anchors,
};
