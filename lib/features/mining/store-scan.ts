import type { Db } from "@/lib/server/runtime";
import type { Scan } from "./scan";

/** A candidate that the rules no longer find stays if a person has decided or seen it, or a model was asked. */
export async function storeScan(
  tx: Db,
  source: { id: string; projectId: string },
  { found, kept }: Scan,
): Promise<void> {
  await tx.$executeRaw`
    WITH stored AS (
      INSERT INTO "Candidate" ("id", "projectId", "sourceId", "position", "excerpt", "language", "phenomenon", "rules", "features")
      SELECT gen_random_uuid(), ${source.projectId}::uuid, ${source.id}::uuid, k.*
      FROM jsonb_to_recordset(${kept}::jsonb)
        AS k("position" int, "excerpt" jsonb, "language" text, "phenomenon" text, "rules" text[], "features" text[])
      ON CONFLICT ("sourceId", "position") DO UPDATE
        SET "phenomenon" = excluded."phenomenon", "rules" = excluded."rules", "features" = excluded."features"
      RETURNING "position")
    DELETE FROM "Candidate" c
    WHERE c."sourceId" = ${source.id}::uuid AND c."status" = 'open' AND c."position" NOT IN (SELECT "position" FROM stored)
      AND NOT EXISTS (SELECT FROM "Refinement" WHERE "candidateId" = c."id")
      AND NOT EXISTS (SELECT FROM "ScreeningCall" WHERE "candidateId" = c."id")`;
  await tx.dialogueSource.updateMany({ where: { id: source.id }, data: { foundCount: found } });
}
