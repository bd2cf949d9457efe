import { z } from "zod";
import { sampleVerdict } from "@/lib/domain/templates/sample-verdict";
import { type TemplateContent, templateLimits } from "@/lib/domain/templates/template";
import { message } from "@/lib/messages/message";
import { AppError } from "@/lib/server/errors";
import { db, transaction } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { freshPairs } from "./fresh-pairs";
import { inTemplate, newestVersion } from "./in-template";
import { insertBatch } from "./insert-batch";
import { tallySample } from "./tally-sample";

export type Drawn = { added: number; unusable: number };

/** Adds pairs that nobody is asked about. They have the verdict of their version's sample, now and as it changes. */
export const drawBatch = defineUseCase({
  permission: "project:manage",
  input: inTemplate.extend({ size: z.int().min(1).max(templateLimits.batch) }),
  async run({ user, project }, { projectId, templateId, size }): Promise<Drawn> {
    const version = await newestVersion(db(), projectId, templateId);
    const { id, seed, needed, drawn: from } = version;
    if (seed === null || needed === null)
      throw new AppError("conflict", message("templates.errors.sampleFirst"));
    if (sampleVerdict(await tallySample(db(), projectId, id), needed) === "failed") {
      throw new AppError("conflict", message("templates.errors.failed"));
    }
    const template = version.content as TemplateContent;
    const batch = await freshPairs(projectId, { template, seed, from, count: size }, "passOver");
    if (batch.drawn === from) throw new AppError("conflict", message("templates.errors.usedUp"));
    await transaction((tx) => insertBatch(tx, { project, userId: user.id }, version, batch));
    return { added: batch.pairs.length, unusable: batch.unusable };
  },
});
