import { referencesName } from "@/lib/domain/run-settings";
import { Prisma } from "@/lib/server/generated/client";
import { letter, type Scope, type Table, type TableOf, time } from "../table";

/** To follow an output `o`. Its run is `n`, and its revision `r`. */
export const joins = (kind: "JOIN" | "LEFT JOIN"): Prisma.Sql =>
  Prisma.raw(`${kind} "Run" n ON n."id" = o."runId" ${kind} "PairRevision" r ON r."id" = o."revisionId"
    LEFT JOIN "Endpoint" e ON e."id" = n."endpointId"`);

export const inScope = ({ project, runId }: Scope): Prisma.Sql =>
  Prisma.sql`n."projectId" = ${project.id}::uuid ${runId ? Prisma.sql`AND n."id" = ${runId}::uuid` : Prisma.empty}`;

/** A control, and each of several runs of one model, is named apart, so that no two are taken for one system. */
export const system = Prisma.sql`CASE n."kind" WHEN 'references' THEN ${referencesName}
  WHEN 'noContext' THEN e."name" || ' (no context)' ELSE coalesce(e."name", n."importedSystem") END
  || coalesce(' · ' || n."variant", '')
  || CASE WHEN n."id" IN (
    SELECT "id" FROM (SELECT "id", count(*) OVER (PARTITION BY "projectId", "kind", "endpointId", "importedSystem", "variant") AS "alike" FROM "Run") runs
    WHERE "alike" > 1) THEN ' (run ' || n."number" || ')' ELSE '' END`;

/** Of the revision `r`. */
export const usedForTuning = 'EXISTS (SELECT FROM "TuningPair" t WHERE t."pairId" = r."pairId")';

export const callColumns = (call: string): Table["columns"] => ({
  thinking: `${call}."thinking"`,
  finish_reason: `${call}."finishReason"`,
  input_tokens: ["integer", `${call}."inputTokens"`],
  output_tokens: ["integer", `${call}."outputTokens"`],
  milliseconds: ["integer", `${call}."milliseconds"`],
  cached: ["boolean", `${call}."cached"`],
  problem: ["message", `${call}."problem"`],
  finished_at: time(`${call}."finishedAt"`),
});

/** The exact request and response are often longer than a spreadsheet's cell. */
export const exchange = (call: string, { flat }: Scope): Table["columns"] =>
  flat ? {} : { request: `${call}."sent"`, raw_response: `${call}."received"` };

/** Of the rubric `b`. It is text in every table, since an imported file may name its versions in any way. */
export const rubricVersion = 'b."version"::text';

/** An imported run's settings are not known. */
const setting = (column: string): string => `CASE WHEN n."endpointId" IS NOT NULL THEN n."${column}" END`;

export const runs: TableOf = (scope) => ({
  key: ['n."number"', "int"],
  from: Prisma.sql`
    FROM "Run" n JOIN "Release" l ON l."id" = n."releaseId" LEFT JOIN "Endpoint" e ON e."id" = n."endpointId"
      LEFT JOIN "Endpoint" j ON j."id" = n."judgeId"
    WHERE ${inScope(scope)}`,
  columns: {
    run: ["integer", 'n."number"'],
    system,
    model: 'e."model"',
    imported: ["boolean", 'n."importedSystem" IS NOT NULL'],
    release: 'l."name"',
    release_hash: 'l."hash"',
    judge: 'j."name"',
    judge_model: 'j."model"',
    strategy: setting("strategy"),
    answers_by: setting("answersBy"),
    max_tokens: ["integer", setting("maxTokens")],
    temperature: ["number", setting("temperature")],
    top_p: ["number", setting("topP")],
    seed: ["integer", setting("seed")],
    status: 'n."status"',
    started_at: time('n."createdAt"'),
    finished_at: time('n."finishedAt"'),
  },
});

export const outputs: TableOf = (scope) => ({
  key: ['o."id"', "uuid"],
  from: Prisma.sql`FROM "Output" o ${joins("JOIN")} WHERE ${inScope(scope)}`,
  columns: {
    output_id: 'o."id"',
    run: ["integer", 'n."number"'],
    system,
    pair_id: 'r."pairId"',
    revision: ["integer", 'r."number"'],
    half: 'o."half"',
    sample: ["integer", 'o."sample"'],
    status: 'o."status"',
    model_letter: letter('o."choice"'),
    correct: [
      "boolean",
      `CASE WHEN o."half" = 'understanding' AND o."status" IN ('complete', 'cutOff', 'empty')
      THEN o."choice" IS NOT DISTINCT FROM r."answer" END`,
    ],
    rotation: ["integer", 'o."rotation"'],
    reply: 'o."text"',
    ...callColumns("o"),
    ...exchange("o", scope),
  },
});

export const verdicts: TableOf = (scope) => ({
  key: ['c."id"', "uuid"],
  from: Prisma.sql`
    FROM "JudgeCall" c JOIN "Output" o ON o."id" = c."outputId" ${joins("JOIN")} JOIN "Endpoint" j ON j."id" = n."judgeId"
      JOIN "Rubric" b ON b."id" = c."rubricId" JOIN "Criterion" k ON k."id" = b."criterionId"
    WHERE ${inScope(scope)}`,
  columns: {
    output_id: 'o."id"',
    run: ["integer", 'n."number"'],
    system,
    pair_id: 'r."pairId"',
    judge: 'j."name"',
    criterion: 'k."name"',
    rubric_version: rubricVersion,
    status: 'c."status"',
    score: ["number", '(SELECT g."score" FROM "Rating" g WHERE g."judgeCallId" = c."id")'],
    reasoning: 'c."text"',
    ...callColumns("c"),
    ...exchange("c", scope),
  },
});

export const anchors: TableOf = (scope) => ({
  key: ['h."id"', "uuid"],
  from: Prisma.sql`
    FROM "Anchor" h JOIN "AnchorSample" m ON m."id" = h."sampleId" JOIN "Output" o ON o."id" = h."outputId" ${joins("JOIN")}
    WHERE ${inScope(scope)}`,
  columns: {
    anchor_sample: ["integer", 'm."number"'],
    seed: ["integer", 'm."seed"'],
    output_id: 'o."id"',
    system,
    pair_id: 'r."pairId"',
    stratum: 'h."stratum"',
    draw_probability: ["number", 'h."inclusionProbability"'],
    used_for_tuning: ["boolean", usedForTuning],
  },
});

export const rubrics: TableOf = ({ project }) => ({
  key: ['k."position" * 1000000::bigint + b."version"', "bigint"],
  from: Prisma.sql`FROM "Rubric" b JOIN "Criterion" k ON k."id" = b."criterionId" WHERE k."projectId" = ${project.id}::uuid`,
  columns: {
    criterion: 'k."name"',
    rubric_version: rubricVersion,
    phenomena: ["list", 'k."phenomena"'],
    of_conversations: ["boolean", 'k."ofConversations"'],
    in_use: ["boolean", 'k."active"'],
    question: 'b."question"',
    levels: 'b."levels"::text',
    made_at: time('b."createdAt"'),
  },
});
