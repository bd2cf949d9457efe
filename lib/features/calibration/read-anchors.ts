import { keep, kept, recall } from "@/lib/server/kept";
import { db } from "@/lib/server/runtime";
import { workStamp } from "../dashboards/work-stamp";

/** Anchors on pairs that were set aside for tuning are `tuning`, and the rest are `untouched`. */
export type AnchorSplit = "tuning" | "untouched";

/** The packed anchors name runs, rubrics and people by their places in these lists. */
type Side = { sampleId: string; split: AnchorSplit; runIds: string[]; rubricIds: string[]; people: string[] };

/** `part` is null where all of a stretch's anchors are on the other side. */
type Stretch = { stamp: string; part: string | null };

/** The embedded database has one connection, so one long query would keep every annotator waiting. */
const anchorsAStretch = 100;

async function stretchStarts(sampleId: string): Promise<string[]> {
  const rows = await db().$queryRaw<{ start: string }[]>`
    SELECT "outputId" AS "start"
    FROM (SELECT "outputId", row_number() OVER (ORDER BY "outputId") - 1 AS "place"
          FROM "Anchor" WHERE "sampleId" = ${sampleId}::uuid) anchors
    WHERE "place" % ${anchorsAStretch} = 0 ORDER BY "place"`;
  return rows.map(({ start }) => start);
}

/** By each stretch's place among `starts`. One that nobody has worked on has none. */
async function stampsOf(sampleId: string, starts: string[]): Promise<Map<number, string>> {
  const rows = await db().$queryRaw<{ place: number; stamp: string }[]>`
    SELECT width_bucket(a."outputId", ${starts}::uuid[]) - 1 AS "place", ${workStamp} AS "stamp"
    FROM "Anchor" a JOIN "Task" t ON t."anchorId" = a."id" JOIN "Assignment" w ON w."taskId" = t."id"
    WHERE a."sampleId" = ${sampleId}::uuid GROUP BY 1`;
  return new Map(rows.map(({ place, stamp }) => [place, stamp]));
}

/** Every figure gets its linguists' scores from here, so this alone decides which of them count. */
async function readStretch(side: Side, start: string): Promise<string | null> {
  const { sampleId, split, runIds, rubricIds, people } = side;
  const [row] = await db().$queryRaw<Pick<Stretch, "part">[]>`
      SELECT (json_agg(json_build_array(
        a."outputId", o."revisionId", array_position(${runIds}::uuid[], o."runId"), a."inclusionProbability",
        octet_length(o."text"), o."phenomenon", o."language",
        (SELECT string_agg(concat_ws(' ', array_position(${rubricIds}::uuid[], g."rubricId"),
                  CASE WHEN g."raterKind" = 'judge' THEN 0 ELSE array_position(${people}::text[], g."rater") END,
                  g."score", g."id"), ',' ORDER BY g."id")
         FROM "Rating" g
         WHERE g."outputId" = a."outputId" AND g."score" IS NOT NULL AND (g."raterKind" = 'judge' OR (
           g."anchorId" = a."id" AND g."rater" = ANY (${people}::text[])
           AND (SELECT w."counted" FROM "Assignment" w WHERE w."id" = g."assignmentId")))))
        ORDER BY a."outputId") FILTER (WHERE o."tuning" = ${split === "tuning"}))::text AS "part"
      FROM (SELECT * FROM "Anchor" WHERE "sampleId" = ${sampleId}::uuid AND "outputId" >= ${start}::uuid
            ORDER BY "sampleId", "outputId" LIMIT ${anchorsAStretch}) a,
      LATERAL (
        SELECT o."revisionId", o."runId", o."text", p."phenomenon", p."language",
               (SELECT true FROM "TuningPair" t WHERE t."pairId" = p."pairId") IS NOT NULL AS "tuning"
        FROM "Output" o JOIN "PairRevision" p ON p."id" = o."revisionId" WHERE o."id" = a."outputId" OFFSET 0) o`;
  return row?.part ?? null;
}

/**
 * A sample's anchors, as the chunks of a `PackedSample`. While `version` stays the same, only people's work may
 * change, and only the stretches in which it did are read again. With no version, all are read.
 */
export async function readAnchors(side: Side, version: string | null): Promise<string[]> {
  const { sampleId } = side;
  const key = `anchors ${JSON.stringify(side)} ${version}`;
  const starts = await (version
    ? kept(`starts of ${key}`, () => stretchStarts(sampleId))
    : stretchStarts(sampleId));
  const [stamps, before] = await Promise.all([
    stampsOf(sampleId, starts),
    version ? recall<Stretch[]>(key) : [],
  ]);
  const stampAt = (place: number): string => stamps.get(place) ?? "";

  async function readChanged(): Promise<Stretch[]> {
    const stretches: Stretch[] = [];
    for (const [place, start] of starts.entries()) {
      const [known, stamp] = [before?.[place], stampAt(place)];
      stretches.push(known?.stamp === stamp ? known : { stamp, part: await readStretch(side, start) });
    }
    return stretches;
  }
  const changed = starts.some((_, place) => before?.[place]?.stamp !== stampAt(place));
  const stretches = await (version && changed ? keep(key, readChanged) : readChanged());
  return stretches.flatMap(({ part }) => part ?? []);
}
