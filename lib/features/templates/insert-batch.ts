import { isDeepStrictEqual } from "node:util";
import { message } from "@/lib/messages/message";
import { audit } from "@/lib/server/audit";
import { AppError } from "@/lib/server/errors";
import type { Project } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import { takeReviewTurn } from "../pairs/close-review";
import { insertPairs } from "../pairs/insert-pairs";
import { followSample } from "./follow-samples";
import type { Batch } from "./fresh-pairs";
import { newestVersion, type Version } from "./in-template";

export type SampleRule = { seed: number; sampleSize: number; bar: number; needed: number };

/** Stores pairs that were drawn from `version` as it was read. With a `rule`, they are its sample. */
export async function insertBatch(
  tx: Db,
  { project, userId }: { project: Project; userId: string },
  version: Version,
  { pairs, drawn }: Batch,
  rule?: SampleRule,
): Promise<void> {
  const { id: templateVersionId, templateId } = version;
  const changed = new AppError("conflict", message("templates.errors.changed"));
  await takeReviewTurn(tx, project.id);
  if (!isDeepStrictEqual(await newestVersion(tx, project.id, templateId), version)) throw changed;
  const template = { templateId, templateVersionId, inSample: Boolean(rule) };
  const added = await insertPairs(
    tx,
    { project, source: "template", userId, accept: false, template },
    pairs.map((pair) => ({ ...pair, modelWritten: version.template.modelWritten })),
  );
  if (added.length < pairs.length) throw changed;
  const stored = await tx.templateVersion.update({
    where: { id: templateVersionId },
    data: { ...rule, drawn },
  });
  await followSample(tx, project.id, stored);
  const details = { ...template, ...rule, added: added.length };
  await audit(tx, { action: "template.drawn", actorId: userId, projectId: project.id, details });
}
