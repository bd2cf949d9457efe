import type { PairFilter } from "@/lib/domain/pair-filter";
import { Prisma } from "@/lib/server/generated/client";

const { sql } = Prisma;

const halves = {
  both: sql`r."answer" IS NOT NULL AND r."prompt_for_generation" IS NOT NULL`,
  understanding: sql`r."prompt_for_generation" IS NULL`,
  generation: sql`r."answer" IS NULL`,
};

/** Of the revision alone, so that Postgres can filter before it joins. */
const allText = sql`concat_ws(E'\n', r."context", r."prompt_for_understanding", array_to_string(r."options", E'\n'),
  r."prompt_for_generation", array_to_string(r."reference", E'\n'))`;

function eitherCase(character: string): string {
  const forms = new Set([character, character.toLowerCase(), character.toUpperCase()]);
  const single = [...forms].filter((form) => [...form].length === 1);
  return single.length > 1 ? `[${single.join("")}]` : character.replace(/[\\^$.*+?()[\]{}|]/, "\\$&");
}

/** A database in the C locale folds only ASCII, so other letters are spelt out in both cases, which is slower. */
function contains(text: string): Prisma.Sql {
  const cased = [...text].filter((character) => character.toLowerCase() !== character.toUpperCase());
  if (cased.some((character) => character > "z")) {
    return sql`${allText} ~ ${[...text].map(eitherCase).join("")}`;
  }
  const pattern = `%${text.replace(/[\\%_]/g, "\\$&")}%`;
  if (cased.length === 0) return sql`${allText} LIKE ${pattern}`;
  return sql`lower(${allText} COLLATE "C") LIKE ${pattern.toLowerCase()}`;
}

function ofContent({ q, phenomenon, language, half }: PairFilter): Prisma.Sql[] {
  return [
    phenomenon && sql`${phenomenon} = ANY (r."phenomenon")`,
    language && sql`starts_with(lower(r."language" COLLATE "C") || '-', ${`${language.toLowerCase()}-`})`,
    half && halves[half],
    q && contains(q),
  ].flatMap((condition) => condition || []);
}

/** Whether every revision has to be read, which no index spares. */
export function readsContent(filter: PairFilter): boolean {
  return ofContent(filter).length > 0;
}

/** The project's pairs that meet a filter, from FROM to the end of WHERE. The pair is `p`. Gold never does. */
export function fromMatching(projectId: string, filter: PairFilter): Prisma.Sql {
  const { status, source, authorId, externalId, templateId, version, drawn } = filter;
  const conditions = [
    sql`p."projectId" = ${projectId}::uuid AND p."status" <> 'gold'`,
    status && sql`p."status" = ${status}::"PairStatus"`,
    source && sql`p."source" = ${source}::"PairSource"`,
    authorId && sql`p."authorId" = ${authorId}::uuid`,
    externalId && sql`p."externalId" = ${externalId}`,
    templateId && sql`p."templateId" = ${templateId}::uuid`,
    version && sql`p."templateVersionId" IN (SELECT "id" FROM "TemplateVersion" WHERE "number" = ${version})`,
    drawn && sql`p."templateId" IS NOT NULL AND p."inSample" = ${drawn === "sample"}`,
    ...ofContent(filter),
  ].flatMap((condition) => condition || []);
  const revision = readsContent(filter)
    ? sql`JOIN "PairRevision" r ON r."pairId" = p."id" AND r."current"`
    : Prisma.empty;
  return sql`FROM "Pair" p ${revision} WHERE ${Prisma.join(conditions, " AND ")}`;
}
