import { systemName } from "@/lib/domain/experiments/grid";
import { referencesName } from "@/lib/domain/run-settings";
import { found } from "@/lib/server/errors";
import { inChunks } from "@/lib/server/in-chunks";
import { kept } from "@/lib/server/kept";
import { db } from "@/lib/server/runtime";
import { readConversationSample } from "../conversations/read-conversation-sample";
import { runCriteria } from "../runs/run-criteria";
import type { PackedRatings, PackedSample, PackedSet } from "./packed-ratings";
import type { RatingSource } from "./rating-sources";
import { type AnchorSplit, readAnchors } from "./read-anchors";

const ratingsAChunk = 2000;

async function readSet(setId: string): Promise<PackedSet> {
  const chunks = await inChunks<string>(
    "0",
    (after) => db().$queryRaw`
      SELECT max("id")::text AS "last", string_agg(concat(
        "externalOutputId", E'\t', "externalItemId", E'\t', "externalSystem", E'\t', "criterion", E'\t', "rubricVersion",
        E'\t', "rater", E'\t', "raterKind", E'\t', "score", E'\t', "externalFacts"), E'\n') AS "part"
      FROM (SELECT * FROM "Rating" WHERE "setId" = ${setId}::uuid AND "id" > ${after}::bigint
            ORDER BY "setId", "id" LIMIT ${ratingsAChunk}) g`,
  );
  return { kind: "file", chunks };
}

/** Either of these changes which anchors count, or what they weigh. */
async function reshapings(sampleId: string, projectId: string): Promise<number> {
  const topUps = await db().anchorTopUp.count({ where: { sampleId } });
  return topUps + (await db().tuningPair.count({ where: { pair: { projectId } } }));
}

/** The counted human scores, and the judges' scores, on one side of a sample's split. */
export async function readSample(sampleId: string, split: AnchorSplit): Promise<PackedSample> {
  const { projectId } = found(await db().anchorSample.findUnique({ where: { id: sampleId } }));
  const before = await reshapings(sampleId, projectId);
  const runs = await db().run.findMany({
    where: { samples: { some: { sampleId } } },
    include: { endpoint: true, judge: true },
    orderBy: { number: "asc" },
  });
  const criteria = await runCriteria(db(), found(runs[0]).id);
  // A membership's row outlives its role, so this is everyone who could ever have scored.
  const members = await db().membership.groupBy({
    by: ["userId"],
    where: { projectId, role: { in: ["linguist", "admin"] } },
    orderBy: { userId: "asc" },
  });
  const people = members.map(({ userId }) => userId);
  const [runIds, rubricIds] = [runs.map(({ id }) => id), criteria.map(({ rubricId }) => rubricId)];

  // A retry clears a run's time while its judge's scores can change, and sets another when it ends.
  const finishes = runs.map(({ finishedAt }) => finishedAt?.getTime());
  const version = finishes.includes(undefined) ? null : `${before} ${finishes}`;
  const chunks = await readAnchors({ sampleId, split, runIds, rubricIds, people }, version);
  if ((await reshapings(sampleId, projectId)) !== before) return readSample(sampleId, split);
  return {
    kind: "sample",
    runs: runs.map(({ endpoint, importedSystem, judge, variant }) => ({
      system: systemName(endpoint?.name ?? importedSystem ?? referencesName, variant),
      // What people wrote is of no model's family.
      systemFamily: endpoint?.family ?? (importedSystem ? "" : referencesName),
      judge: found(judge).name,
      judgeFamily: found(judge).family,
    })),
    rubrics: criteria.map(({ name, version, phenomena }) => ({
      criterion: name,
      version: String(version),
      phenomena,
    })),
    people,
    chunks,
  };
}

/** The ratings behind a source's reported figures. An imported set never changes. */
export function readRatingsOf({ kind, id }: Pick<RatingSource, "kind" | "id">): Promise<PackedRatings> {
  if (kind === "conversations") return readConversationSample(id);
  return kind === "file" ? kept(`set ${id}`, () => readSet(id)) : readSample(id, "untouched");
}
