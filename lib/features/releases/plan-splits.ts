import type { Split, SplitReport, Splitting } from "@/lib/domain/splits/splitting";
import { message } from "@/lib/messages/message";
import { batches } from "@/lib/server/batches";
import { found, invalidField } from "@/lib/server/errors";
import { Prisma } from "@/lib/server/generated/client";
import { onThread } from "@/lib/server/off-thread";
import { db } from "@/lib/server/runtime";
import type { Releasable } from "./releasable";
import type { Chunk, sketch, split } from "./splits.thread";

/** `splits` are in the order of the items. */
export type SplitPlan = { splitting: Splitting; splits: Split[]; report: SplitReport };

/**
 * A pair has the keys of all the pairs whose words it holds: itself, its twins, and for a hard item the
 * pair whose situation it took. So those tie it to their writers even when they are not in the release.
 */
async function readChunk(items: Releasable[], earlierIds: string[]): Promise<string> {
  const wanted = JSON.stringify(items.map(({ revisionId, twins }, place) => ({ revisionId, twins, place })));
  const [row] = await db().$queryRaw<{ json: string }[]>`
    SELECT json_agg(json_build_object(
      'pairId', p."id", 'context', r."context", 'prompt_for_understanding', r."prompt_for_understanding",
      'options', r."options", 'prompt_for_generation', r."prompt_for_generation", 'reference', r."reference",
      'given', p."extra" ->> 'split',
      'earlier', (SELECT i."split" FROM "PairRevision" e
                    JOIN "ReleaseItem" i ON i."releaseId" = ANY (${earlierIds}::uuid[]) AND i."revisionId" = e."id"
                  WHERE e."pairId" = ANY (w."twins" || p."id")
                  ORDER BY array_position(${earlierIds}::uuid[], i."releaseId"), i."split" LIMIT 1),
      'keys', (SELECT json_agg(json_build_array(k."link", k."key"))
               FROM "Pair" s, LATERAL (VALUES
                 ('writer', s."authorId"::text), ('writer', btrim(s."extra" ->> 'author')),
                 ('template', s."templateId"::text), ('template', btrim(s."extra" ->> 'template')),
                 ('row', btrim(s."extra" ->> 'group')), ('situation', s."id"::text),
                 ('context', md5(nullif(r."context", '')))) k ("link", "key")
               WHERE s."id" = ANY (w."twins" || p."id" || situation."pairId") AND k."key" <> '')
      ) ORDER BY w."place")::text AS "json"
    FROM json_to_recordset(${wanted}::json) w ("revisionId" uuid, "twins" uuid[], "place" int)
      JOIN "PairRevision" r ON r."id" = w."revisionId" JOIN "Pair" p ON p."id" = r."pairId"
      LEFT JOIN "Attempt" fool ON fool."pairId" = p."id"
      LEFT JOIN "PairRevision" situation ON situation."id" = fool."revisionId"`;
  return found(row).json;
}

/** In short queries and on a thread, with no transaction: the revisions that it reads cannot change. */
export async function planSplits(
  projectId: string,
  items: Releasable[],
  splitting: Splitting,
): Promise<SplitPlan> {
  const earlier = await db().release.findMany({
    select: { id: true },
    where: { projectId, splitting: { not: Prisma.DbNull } },
    orderBy: { createdAt: "desc" },
  });
  const earlierIds = earlier.map(({ id }) => id);
  const chunks: Chunk[] = [];
  for (const batch of batches(items)) {
    chunks.push(await onThread<typeof sketch>("splits", await readChunk(batch, earlierIds), "sketch"));
  }
  const plan = await onThread<typeof split>("splits", { chunks, splitting }, "split");
  if (plan.report.unlabelled === items.length) {
    throw invalidField("splitting.by", message("splits.errors.noneGiven"));
  }
  return { ...plan, splitting };
}
