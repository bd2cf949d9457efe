import type { RatingsFound } from "../import-report";
import type { Store } from "./store";

/** Each file is a set of its own, and is never pooled with another. One imported before gives the set that it made then. */
export const storeRatings: Store<RatingsFound> = async (tx, { project, fileName, plan }, found, batches) => {
  const [projectId, { hash }] = [project.id, await found];
  const before = await tx.ratingSet.findUnique({ where: { projectId_hash: { projectId, hash } } });
  if (before) return { added: 0, ids: [before.id] };
  const { id: setId } = await tx.ratingSet.create({
    data: { projectId, name: fileName, hash, scaleMin: plan.scale.min, scaleMax: plan.scale.max },
  });
  let added = 0;
  for await (const json of batches) {
    added += await tx.$executeRaw`
      INSERT INTO "Rating" ("setId", "externalOutputId", "externalItemId", "externalSystem",
                            "criterion", "rubricVersion", "rater", "raterKind", "score", "externalFacts")
      SELECT ${setId}::uuid, r.* FROM json_to_recordset(${json}::json) AS r (
        "outputId" text, "itemId" text, "system" text,
        "criterion" text, "rubricVersion" text, "rater" text, "raterKind" "RaterKind", "score" float8, "facts" jsonb)`;
  }
  return { added, ids: [setId] };
};
