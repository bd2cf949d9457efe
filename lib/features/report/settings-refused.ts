import { beforeEveryId, inChunks } from "@/lib/server/in-chunks";
import { db } from "@/lib/server/runtime";
import { groupBy } from "@/lib/stats/group-by";

export type CallKind = "understanding" | "generation" | "judge";

/** Calls that were made without a setting, because the server would not take it. */
export type Refusal = { of: CallKind; setting: string; calls: number };

const asked: Record<CallKind, string[]> = {
  understanding: ["temperature"],
  generation: ["temperature", "top_p", "seed"],
  judge: ["temperature"],
};

const pairsAChunk = 500;

/** Read from the requests as they were sent. A request's settings follow its list of messages. */
export async function settingsRefused(runId: string): Promise<Refusal[]> {
  const chunks = await inChunks<[CallKind, string][]>(
    beforeEveryId,
    (after) => db().$queryRaw`
      WITH pairs AS (SELECT DISTINCT "revisionId" FROM "Output" WHERE "runId" = ${runId}::uuid AND "revisionId" > ${after}::uuid
                     ORDER BY 1 LIMIT ${pairsAChunk}),
      calls AS (
        SELECT call.* FROM pairs p,
          LATERAL (SELECT * FROM "Output" WHERE "runId" = ${runId}::uuid AND "revisionId" = p."revisionId" OFFSET 0) o,
          LATERAL (SELECT o."half"::text AS "kind", o."sent"
                   UNION ALL SELECT 'judge', j."sent" FROM "JudgeCall" j WHERE j."outputId" = o."id") call)
      SELECT (SELECT max("revisionId"::text COLLATE "C") FROM pairs) AS "last",
             (SELECT json_agg(json_build_array("kind", split_part(right("sent", 160), ']', -1)))
              FROM calls WHERE "sent" IS NOT NULL) AS "part"`,
  );
  const missing = chunks
    .flat()
    .flatMap(([of, tail]) =>
      asked[of].filter((setting) => !tail.includes(`"${setting}":`)).map((setting) => ({ of, setting })),
    );
  return [...groupBy(missing, ({ of, setting }) => `${of} ${setting}`)]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([, group]) => group.slice(0, 1).map((refusal) => ({ ...refusal, calls: group.length })));
}
