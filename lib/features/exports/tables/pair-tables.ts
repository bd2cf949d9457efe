import { Prisma } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { letter, type Scope, type Table, type TableOf, time } from "../table";

/**
 * Of the revision `r`. In a spreadsheet each option and reference has a column, and the answer is
 * a letter, which nobody can count wrongly.
 */
export async function contentColumns({ project, flat }: Scope): Promise<Table["columns"]> {
  const [widths] = flat
    ? await db().$queryRaw<{ options: number; reference: number }[]>`
        SELECT greatest(2, max(cardinality(r."options"))) AS "options", greatest(1, max(cardinality(r."reference"))) AS "reference"
        FROM "PairRevision" r JOIN "Pair" p ON p."id" = r."pairId" WHERE p."projectId" = ${project.id}::uuid`
    : [];
  const spread = (list: string, length: number, name: (index: number) => string): Table["columns"] =>
    Object.fromEntries(Array.from({ length }, (_, index) => [name(index), `r."${list}"[${index + 1}]`]));
  return {
    context: 'r."context"',
    prompt_for_understanding: 'r."prompt_for_understanding"',
    ...(widths
      ? {
          ...spread("options", widths.options, (index) => `option_${String.fromCharCode(97 + index)}`),
          answer_letter: letter('r."answer"'),
        }
      : { options: ["list", 'r."options"'], answer: ["integer", 'r."answer"'] }),
    prompt_for_generation: 'r."prompt_for_generation"',
    ...(widths
      ? spread("reference", widths.reference, (index) => `reference_${index + 1}`)
      : { reference: ["list", 'r."reference"'] }),
    phenomenon: ["list", 'r."phenomenon"'],
    language: 'r."language"',
  };
}

/** A pair that came from an export still says where it first came from. */
export const sourceOfPair = `coalesce(p."extra" ->> 'source', p."source"::text)`;

/** An imported column whose header has one of these is taken to say who someone is. */
const namesAPerson =
  "author|writer|worker|annotator|rater|coder|reviewer|participant|prolific|user|mail|phone|^(full|first|last)?.?name$|^ip|作者|姓名|标注|邮箱|电话";

/** Of the pair `p`. `licence` stands for those that have none of their own. */
function originColumns({ people }: Scope, licence: string | null): Table["columns"] {
  return {
    source: sourceOfPair,
    author: Prisma.sql`coalesce(${people.account('p."authorId"')}, ${people.outsider(`p."extra" ->> 'author'`)})`,
    template: `coalesce((SELECT t."name" FROM "Template" t WHERE t."id" = p."templateId"), p."extra" ->> 'template')`,
    model_written: ["boolean", 'p."modelWritten"'],
    credit: 'p."credit"',
    licence: Prisma.sql`coalesce(p."licence", ${licence}::text)`,
    original_id: `coalesce(p."extra" ->> 'original_id', p."externalId")`,
    extra: Prisma.sql`CASE WHEN p."extra" IS NOT NULL THEN (
      SELECT jsonb_object_agg("key", CASE WHEN ${!people.named} AND "key" ~* ${namesAPerson}
        THEN to_jsonb(${people.outsider(`"value" #>> '{}'`)}) ELSE "value" END)::text
      FROM jsonb_each(p."extra" - '{source,author,template,original_id}'::text[])) END`,
  };
}

// OFFSET 0 keeps the planner to one lookup a pair, whatever it believes of the tables' sizes.
export const pairs: TableOf = async (scope) => ({
  key: ['p."position"', "int"],
  from: Prisma.sql`
    FROM "Pair" p, LATERAL (SELECT * FROM "PairRevision" WHERE "pairId" = p."id" AND "current" OFFSET 0) r
    WHERE p."projectId" = ${scope.project.id}::uuid AND p."status" <> 'gold'`,
  columns: {
    id: 'p."id"',
    ...(await contentColumns(scope)),
    status: 'p."status"',
    ...originColumns(scope, null),
  },
});

export async function releasedPairs(scope: Scope, releaseId: string, licence: string | null): Promise<Table> {
  return {
    key: ['p."position"', "int"],
    from: Prisma.sql`
      FROM "Pair" p, LATERAL (SELECT * FROM "PairRevision" WHERE "pairId" = p."id" OFFSET 0) r,
        LATERAL (SELECT * FROM "ReleaseItem" WHERE "releaseId" = ${releaseId}::uuid AND "revisionId" = r."id" OFFSET 0) i
      WHERE p."projectId" = ${scope.project.id}::uuid`,
    columns: {
      id: 'p."id"',
      ...(await contentColumns(scope)),
      split: 'i."split"',
      validated: ["boolean", 'i."validated"'],
      ...originColumns(scope, licence),
    },
  };
}

export const revisions: TableOf = async (scope) => ({
  key: ['r."id"', "uuid"],
  from: Prisma.sql`
    FROM "PairRevision" r JOIN "Pair" p ON p."id" = r."pairId"
    WHERE p."projectId" = ${scope.project.id}::uuid AND p."status" <> 'gold'`,
  columns: {
    pair_id: 'p."id"',
    revision: ["integer", 'r."number"'],
    current: ["boolean", 'r."current" IS TRUE'],
    ...(await contentColumns(scope)),
    made_by: scope.people.account('r."createdById"'),
    made_at: time('r."createdAt"'),
  },
});

export const gold: TableOf = async (scope) => ({
  key: ['g."position"', "int"],
  from: Prisma.sql`FROM "Gold" g JOIN "PairRevision" r ON r."id" = g."revisionId" WHERE g."projectId" = ${scope.project.id}::uuid`,
  columns: {
    pair_id: 'r."pairId"',
    task: 'g."kind"',
    use: 'g."use"',
    good: ["boolean", 'g."good"'],
    explanation: 'g."explanation"',
    derived: ["boolean", 'g."derived"'],
    retired_at: time('g."retiredAt"'),
    ...(await contentColumns(scope)),
  },
});

export const phenomena: TableOf = ({ project }) => ({
  key: ['h."position"', "int"],
  from: Prisma.sql`FROM "Phenomenon" h WHERE h."projectId" = ${project.id}::uuid`,
  columns: {
    name: 'h."name"',
    guideline: 'h."guideline"',
    offered: ["boolean", 'h."offered"'],
    example: 'h."example"::text',
  },
});
