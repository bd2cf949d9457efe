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

/** Unicode's case folding is several times slower than ASCII's, so it is used only where the search needs it. */
function contains(text: string): Prisma.Sql {
  const pattern = `%${text.replace(/[\\%_]/g, "\\$&")}%`;
  if (/(?![a-z])\p{Cased}/iu.test(text)) return sql`${allText} ILIKE ${pattern}`;
  if (/[a-z]/i.test(text)) return sql`lower(${allText} COLLATE "C") LIKE ${pattern.toLowerCase()}`;
  return sql`${allText} LIKE ${pattern}`;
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
